"""What may happen on a journey over all its seeds, and what the party's choices do to that."""
