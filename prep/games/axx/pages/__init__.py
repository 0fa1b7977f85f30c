"""Page models for the AX&X game."""
