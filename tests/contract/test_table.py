import jeux
from jeux.search.exact import Solvable, solver
from tests.table.driver import Driver


def test_a_reload_brings_the_match_back(entry):
    if isinstance((game := jeux.load(entry.slug)).computer, Solvable):
        solver(game).prepare()  # or the table would start on it, which takes an event loop
    table = Driver(entry.slug, level=0)
    for _ in range(2):
        table.move(table.match.suggest(1))
    reloaded = Driver(entry.slug, memory=table.memory, resuming=True, level=0)
    assert reloaded.match.save() == table.match.save()
    assert reloaded.board["moves"] == table.board["moves"] > 0
