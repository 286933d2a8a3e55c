"""Pegs: a cannon fires a ball through a board of pegs."""
