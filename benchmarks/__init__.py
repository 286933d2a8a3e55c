"""Measures the compiled build beside its peers: `python -m benchmarks [SECTION...]`."""
