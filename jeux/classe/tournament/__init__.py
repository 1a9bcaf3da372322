"""A Swiss tournament, on tablets and on paper."""
