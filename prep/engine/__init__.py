"""Drivers of a rule system's `step`: keyed play, exact odds and sampling. They know no game."""
