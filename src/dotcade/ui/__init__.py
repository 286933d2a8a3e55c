"""What each screen shows, and what each input means. Nothing here imports pygame."""
