"""Classic's front end."""
