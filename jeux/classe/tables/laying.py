"""Which table a page of the class gets."""

from urllib.parse import urlencode

from jeux.classe.cohort import Cohort
from jeux.classe.tables.ordinary import ClassTable, Visitor
from jeux.classe.tables.shared import BoutTable, SharedTable
from jeux.classe.tables.sitting import Kind, Sitting
from jeux.classe.tables.voting import VotingTable
from jeux.classe.tasks import is_reserved, table_in
from jeux.table import links
from jeux.table.host import Host
from jeux.table.setup import TEACHER, Setup

_TABLES: dict[Kind, type[SharedTable]] = {"friendly": SharedTable, "bout": BoutTable, "vote": VotingTable}


def table_for(cohort: Cohort, visitor: Visitor, link: str, host: Host, setup: Setup) -> ClassTable:
    """`link` is the page's own query. The first to name a table opens it, with her settings."""
    query = host.vetted(setup.slug, link)
    if not (match := cohort.hall.find(visitor.page, name := table_in(query))):
        if not name or is_reserved(name):
            return ClassTable(host, setup, cohort, visitor)
        # The seed of the teacher's task is on the wall, for all to see.
        task, seed = cohort.room.terms(visitor.tablet, visitor.page, link), dict(links.parameters(query)).get("graine")
        dropped = {TEACHER, "graine"} if seed == dict(links.parameters(task.query)).get("graine") else {TEACHER}
        settings = urlencode([pair for pair in links.parameters(query) if pair[0] not in dropped])
        match = cohort.hall.open(Sitting(visitor.page, name, settings))
    return _TABLES[match.sitting.kind](host, setup, cohort, visitor, match)
