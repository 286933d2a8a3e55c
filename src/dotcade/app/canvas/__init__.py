"""The designer's view of the level. It only draws."""
