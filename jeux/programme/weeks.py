"""Each year's six weeks: a game, an objective, and a sentence to remember."""

WEEKS: dict[str, tuple[tuple[str, str, str], ...]] = {}
