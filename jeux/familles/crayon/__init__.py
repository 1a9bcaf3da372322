"""Pencil-and-paper games."""
