"""Who meets whom. Of all the ways to pair the players, it takes the one that costs least."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random

from jeux.classe.tournament.rounds import Bout, Round, Tournament

BYE = 0  # as an opponent
# Each outweighs any number of those that follow.
REMATCH, ANOTHER_BYE, LOPSIDED = 10**14, 10**12, 10**10
GAP, SAME_TURN = 1000, 300  # for each squared point between two players; for two who are both due to start


def paired(tournament: Tournament, players: Sequence[int], rng: Random) -> Round:
    """The rounds that the tournament holds are the past."""
    import networkx  # noqa: PLC0415 (slow, and most lessons have no tournament)

    points, byes = tournament.points, Counter(each.bye for each in tournament.rounds)
    met = Counter(frozenset(bout.players) for bout in tournament.bouts)
    turns = {player: _turns(tournament, player) for player in players}

    def cost(one: int, other: int) -> int:
        if other == BYE:
            return ANOTHER_BYE * byes[one] + GAP * (points[one] - min(map(points.__getitem__, players))) ** 2
        (lead, last), (other_lead, other_last) = turns[one], turns[other]
        is_lopsided = lead * other_lead > 0 and min(abs(lead), abs(other_lead)) > 1
        is_same_turn = lead * other_lead > 0 or (lead == other_lead and last * other_last > 0)
        fairness = LOPSIDED * is_lopsided + SAME_TURN * is_same_turn
        return REMATCH * met[frozenset((one, other))] + fairness + GAP * (points[one] - points[other]) ** 2

    graph: networkx.Graph[int] = networkx.Graph()
    for one, other in combinations([*players, *[BYE] * (len(players) % 2)], 2):
        graph.add_edge(one, other, weight=cost(one, other) + rng.randrange(10))
    pairs = sorted(map(sorted, networkx.min_weight_matching(graph)))
    bouts = [Bout(*sorted(rng.sample(pair, 2), key=turns.__getitem__)) for pair in pairs if BYE not in pair]
    return Round(bouts, next((pair[1] for pair in pairs if BYE in pair), None))


def _turns(tournament: Tournament, player: int) -> tuple[int, int]:
    """How many more times she has started than not; then 1 if she started last time, −1 if not. The lower starts."""
    starts = [1 if bout.first == player else -1 for bout in tournament.bouts if player in bout.players]
    return sum(starts), starts[-1] if starts else 0
