"""What the front ends of the maze games share."""
