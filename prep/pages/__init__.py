"""Page models. They do all the arithmetic, so that templates only loop and print."""
