"""The teacher's own pages: a presenter for each."""
