"""travel-prep: roll a tabletop journey from a route file, and print it ready to run."""

__version__ = "1.0.0"
