"""How hard each built-in board is. A test checks it against the novice bot."""

from typing import Final

# In Arcade mode, and in the Original.
DIFFICULTIES: Final = {
    "Smile": ("gentle", "gentle"),
    "Sweetheart": ("gentle", "gentle"),
    "Half-pipe": ("gentle", "gentle"),
    "High Tide": ("gentle", "gentle"),
    "Rainbow": ("fair", "gentle"),
    "Waterslide": ("gentle", "gentle"),
    "Sailboat": ("fair", "fair"),
    "Nautilus": ("gentle", "fair"),
    "Big Fish": ("fair", "fair"),
    "Pinball": ("fair", "fair"),
    "Daisy": ("fair", "fair"),
    "Galaxy": ("gentle", "hard"),
    "Big Wheel": ("fair", "fair"),
    "Boo": ("fair", "hard"),
    "Butterfly": ("gentle", "hard"),
    "Windmill": ("fair", "hard"),
    "Lift-off": ("fair", "fiendish"),
    "Rush Hour": ("hard", "hard"),
    "Wind Chimes": ("hard", "hard"),
    "The Keep": ("hard", "hard"),
    "Snowflake": ("hard", "fiendish"),
    "Orrery": ("hard", "fiendish"),
    "Clockwork": ("hard", "hard"),
    "The Vault": ("hard", "fiendish"),
}
