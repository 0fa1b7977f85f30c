"""The bundled typefaces, installed as `prep.fonts`."""
