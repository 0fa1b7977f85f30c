"""What follows a journey: its archive, the recap, the book, and the next route."""
