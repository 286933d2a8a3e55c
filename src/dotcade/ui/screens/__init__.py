"""Each screen lists its widgets, and handles input."""
