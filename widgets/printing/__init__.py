"""Paper, from the command line and from a page."""
