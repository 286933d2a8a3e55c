"""What the maze games share: the maze, movement, items, path search and look-ahead."""
