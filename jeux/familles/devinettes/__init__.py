"""Guessing games."""
