"""The library of situations, and how one is drawn."""
