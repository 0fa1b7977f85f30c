"""Turns page models into PDF files."""
