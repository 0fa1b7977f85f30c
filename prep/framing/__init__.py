"""Picks the words for each day. The words themselves are data, in `text/`."""
