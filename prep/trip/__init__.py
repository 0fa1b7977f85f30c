"""A route brought to life: played, narrated and recorded."""
