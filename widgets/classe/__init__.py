"""`jeux classe`: a server for the tablets of one class, behind a class code."""
