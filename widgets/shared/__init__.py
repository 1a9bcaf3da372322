"""What the widgets have in common: their files, and their line to the browser."""
