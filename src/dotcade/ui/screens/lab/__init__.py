"""The lab's screen, and its topics."""
