"""The front end of Pegs."""
