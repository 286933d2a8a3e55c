"""Moving circles among fixed bodies. It knows nothing of any game. y grows downward."""
