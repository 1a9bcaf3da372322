"""« Chercher »: the exact solver as a lesson, given on the table itself."""
