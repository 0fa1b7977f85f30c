"""Finds the GM's Threat tables, in a route or in the files that it names."""
