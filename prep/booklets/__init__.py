"""Whole PDFs as page models: the GM's file, the players', the archive, the recap and the book."""
