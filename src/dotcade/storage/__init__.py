"""What is kept between runs: saved levels, scores and settings."""
