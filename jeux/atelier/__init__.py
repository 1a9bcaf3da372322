"""Games that pupils invent, and the testing of games and their variants."""
