"""A4 sheets, made from the notebooks' prose and the games' own scenes."""
