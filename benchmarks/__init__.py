"""Times every command as a whole process. See docs/speed.md."""
