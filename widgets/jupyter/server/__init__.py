"""The server behind `jeux` and `jeux classe`: Voilà's front end, with kernels that are warm before they have a game."""
