"""A journey: its played days, and the plan that goes on from the last of them."""
