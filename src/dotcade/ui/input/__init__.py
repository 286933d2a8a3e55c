"""What a person can do, and how that becomes a game's commands."""
