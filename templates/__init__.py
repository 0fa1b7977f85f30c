"""The page templates and their stylesheet, installed as `prep.templates`."""
