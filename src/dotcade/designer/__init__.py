"""What every editor is built from. Nothing here imports pygame."""
