"""The level designer: its document, edits and tools. Nothing here imports pygame."""
