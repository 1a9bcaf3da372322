"""The computer and the hints. Both keep the laws that agree with the row, and follow the shortest."""

from random import Random
from statistics import median_low

from jeux.engine.computer import Strategy
from jeux.engine.game import Budget, Hint, Move
from jeux.familles.devinettes.eleusis.laws import NAMES, OPPOSITE, Growth, Law, Motif, colour_at, counters_needed
from jeux.familles.devinettes.eleusis.rules import CLAIM, MISS, Position, Rules

CHECKS = {1: 6, 2: 3, 3: 0}  # the counters that a level still lays once a single law is left


def reply(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    if not s.is_decoding:
        return s.stating(rng.choice(_repertoire(game, level)))
    law, laid = game.candidates(s)[0], len(s.current.row)
    if not s.owed and laid >= counters_needed(law, game.laws) + CHECKS[level]:
        return s.stating(law)
    return (NAMES[colour_at(law, laid)],)


def _repertoire(game: Rules, level: int) -> list[Law]:
    """Level 1 hides a law that is easy to see, level 2 any law, and level 3 one that takes long to be sure of."""
    if level == 1:
        return [law for law in game.laws if _is_easy(law)]
    needs = {law: counters_needed(law, game.laws) for law in game.laws}
    least = median_low(needs.values()) if level == 3 else 0
    return [law for law, needed in needs.items() if needed >= least]


def _is_easy(law: Law) -> bool:
    return len(law.counters) <= 3 if isinstance(law, Motif) else law.red.first == law.black.first == 1


def hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    if not s.is_decoding:
        law = rng.choice(_repertoire(game, 3))
        return [
            Hint("Une bonne loi commence comme une autre : on met longtemps à les distinguer.", proved=False),
            Hint(f"Tu peux cacher celle-ci : {law}.", proved=False, move=s.stating(law)),
        ]
    if s.owed:
        refused, owed = NAMES[OPPOSITE[s.owed]], NAMES[s.owed]
        return [Hint(f"Ce n'est pas un {refused}, donc c'est un {owed}.", (owed,), proved=True, move=(owed,))]
    laws = game.candidates(s)
    return _to_claim(s, laws[0]) if len(laws) == 1 else _to_go_on(s, laws)


def _to_claim(s: Position, law: Law) -> list[Hint]:
    if isinstance(law, Growth):
        clue = "C'est une loi qui grandit : compte les jetons de chaque paquet."
    else:
        clue = f"Son motif a {len(law.counters)} jetons : regarde le début de la rangée."
    return [
        Hint("Tu as assez de jetons : une seule loi est encore possible.", (CLAIM,), proved=True),
        Hint(clue, proved=True),
        Hint(f"Annonce cette loi : {law}.", (CLAIM,), proved=True, move=s.stating(law)),
    ]


def _to_go_on(s: Position, laws: list[Law]) -> list[Hint]:
    shortest, *others = (NAMES[colour_at(law, len(s.current.row))] for law in laws)
    is_certain = set(others) == {shortest}
    why = "toutes ces lois continuent ainsi" if is_certain else "s'il est refusé, tu apprends autant de choses"
    return [
        Hint(f"Il reste {len(laws)} lois possibles. Un jeton coûte 1 point, une erreur {MISS} de plus.", proved=True),
        Hint(f"Propose un {shortest} : {why}.", (shortest,), proved=is_certain, move=(shortest,)),
    ]


COMPUTER = Strategy(reply, hints)
