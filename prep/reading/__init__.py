"""Reads the GM's files: a route with the files that it names, its log, and an archive."""
