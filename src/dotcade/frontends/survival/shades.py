"""The colours in which the X-ray shades tiles."""

CLOSED, OPEN = (150, 34, 48), (255, 214, 110)  # By A*.
NEAR, MIDDLE, FAR = (40, 215, 170), (24, 84, 190), (34, 14, 62)  # By the table.
