"""The score sheet, for games played with real objects."""
