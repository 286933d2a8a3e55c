"""What every game is built from. It reads no clock, device or file."""
