"""Editing a maze."""
