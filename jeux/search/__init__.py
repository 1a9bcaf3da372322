"""Searches that serve any game."""
