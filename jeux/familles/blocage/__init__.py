"""Games won by leaving the other side no move."""
