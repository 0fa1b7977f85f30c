"""What a route file holds in every game, and the flat itinerary that a game is given."""
