"""The games, seen from the maths programme: what each one serves, the daily ritual, and the plans."""
