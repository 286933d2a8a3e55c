"""The window, its devices, and the arcade that runs in it."""
