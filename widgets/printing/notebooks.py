"""Where a sheet's words come from."""

from pathlib import Path

from jeux.catalogue import Entry
from jeux.paper.prose import Prose
from widgets.shared import assets


def prose_of(entry: Entry) -> Prose:
    """A kernel runs in its notebook's folder, so a teacher who has reworded her copy prints her own words."""
    hers = Path(Path(entry.notebook).name)
    return Prose(hers if hers.is_file() else assets.NOTEBOOKS / entry.notebook)
