"""Games of capture."""
