"""Points, convex hulls and closest pairs, worked out alike on every system."""
