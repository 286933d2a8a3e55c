"""Survival's front end."""
