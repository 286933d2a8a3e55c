"""Pictures of the lab, for the window and for slides."""
