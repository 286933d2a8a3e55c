"""The window, input devices, sound and screens."""
