"""Page models for the caravan game."""
