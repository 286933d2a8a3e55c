"""The X-ray: what the algorithms decided, drawn over the board."""
