"""The AX&X game: a guide's d20 each leg, by land, sea and air."""
