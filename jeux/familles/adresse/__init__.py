"""Games of skill and speed."""
