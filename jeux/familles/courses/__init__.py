"""Races, to a line or across a board."""
