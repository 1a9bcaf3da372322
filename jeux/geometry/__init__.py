"""Boards as plain data, with no pixels and no rules."""
