"""Replays: their format, recording, playback and seeking."""
