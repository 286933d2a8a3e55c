"""State to pixels, with one painter a game. It needs no window."""
