"""Editing a board of pegs."""
