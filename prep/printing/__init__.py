"""The packet's two files, and the saving of all that is printed."""
