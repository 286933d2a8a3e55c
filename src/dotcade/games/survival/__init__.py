"""Survival: one player against six ghosts that each run a different algorithm."""
