"""Effects and music, made by code."""
