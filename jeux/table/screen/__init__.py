"""One viewer's side of a match. A screen is a value, and all that a pupil does is a function that gives the next."""
