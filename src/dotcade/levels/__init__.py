"""Levels as they are stored: their types, formats and limits."""
