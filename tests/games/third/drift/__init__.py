"""Drift: a d6 a day."""
