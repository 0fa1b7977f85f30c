"""The archive, the recap and the book as page models."""
