collect_ignore = ["in_browser"]  # They need real browsers, so they run only when they are named. See .ci/browsers.
