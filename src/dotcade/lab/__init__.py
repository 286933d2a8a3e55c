"""The lab: searches and geometry, run by the real code and recorded step by step."""
