"""The parts of a picture of a board of pegs."""
