// A worker's timer keeps time in a window that is covered, where Chrome would slow the page's own to once a minute.
setInterval(() => postMessage(null), 1000);
