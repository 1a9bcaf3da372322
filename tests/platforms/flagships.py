"""The three games that every platform must play to their end."""

import jeux

SEED = 7
FLAGSHIPS = ("quinze", "invasion-des-fourmis", "huit-pions")


def play_to_the_end(pupil, slug, touch=None, page=""):
    """The page must come to the same result as the rules do without it."""
    pupil.open(f"{page or slug}?graine={SEED}")
    pupil.play(match := jeux.Match(jeux.load(slug), SEED), touch=touch)
    assert pupil.stored_match().outcome.winners == match.outcome.winners
    pupil.page.wait_for_selector(".jeux-banner.jeux-over")
