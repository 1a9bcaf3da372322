"""Matches that the server holds, and that several devices share."""
