"""One route: opened, played, forecast, printed, logged and archived."""
