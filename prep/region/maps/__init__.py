"""Other tools' maps, read into a region file."""
