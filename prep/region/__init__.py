"""A campaign in a region: the GM's file of places and roads, the ways through it, and the step between journeys."""
