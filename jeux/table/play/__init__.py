"""The presenter of the table at which every game is played."""
