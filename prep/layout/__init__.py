"""The parts that pages are made of, and the sections that the games share."""
