"""Which presenter each page of « Créer » has."""

from typing import Any

from jeux.atelier import activities
from jeux.table.host import Host
from jeux.table.protocol import Presenter
from jeux.table.workshop.builder import Builder
from jeux.table.workshop.grids import Grids
from jeux.table.workshop.inventor import Inventor
from jeux.table.workshop.tester import Tester
from jeux.table.workshop.variants import Variants
from jeux.table.workshop.writer import Writer

BENCHES: dict[activities.Activity, type[Inventor | Tester | Variants | Writer | Builder | Grids]] = {
    activities.INVENTING: Inventor,
    activities.TESTING: Tester,
    activities.VARYING: Variants,
    activities.WRITING: Writer,
    activities.BUILDING: Builder,
    activities.DRAWING: Grids,
}


def bench(host: Host, slug: str) -> Presenter[Any]:
    return BENCHES[activities.activity_for(slug)](host)
