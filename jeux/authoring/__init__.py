"""What a game gets when its author writes only the rules: a board, a computer, and mistakes named in French."""
