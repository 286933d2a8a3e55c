"""What the painters of the maze games share."""
