"""`prep serve`: a second way into a route file. It parses, calls and shows, and holds no rule of any game."""
