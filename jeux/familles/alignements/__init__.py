"""Games won by making a line."""
