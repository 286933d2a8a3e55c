"""Games with someone in each seat, singly and in batches."""
