"""The maths questions under the board."""
