"""The table at which every game is played."""
