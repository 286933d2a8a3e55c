"""Computational geometry on whole-number points, where every comparison is exact."""
