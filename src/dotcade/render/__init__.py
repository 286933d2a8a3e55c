"""What every game's picture is built from. It needs no window."""
