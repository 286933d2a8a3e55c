"""What screens are made of. Measures are in units, of which a window has 960 by 720 or more."""
