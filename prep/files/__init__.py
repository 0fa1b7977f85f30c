"""Reading and updating the user's files, with errors that give the line."""
