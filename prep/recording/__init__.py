"""Writes what happened at the table into a route. The terminal and the browser both go through it."""
