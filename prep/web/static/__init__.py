"""The stylesheets and scripts that the pages load."""
