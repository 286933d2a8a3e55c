"""Balls among bodies that are fixed, or move by the clock. It knows no game. y grows downward."""
