"""Games of counting, where the last move settles it."""
