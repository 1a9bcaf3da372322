"""What a pupil answers when she makes a frequent error, and the nudge that names it."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, TypeVar

from jeux.engine.game import other
from jeux.engine.question import Question
from jeux.familles.crayon.invasion_des_fourmis.rules import Position, Rules

Answer = TypeVar("Answer", bound=Hashable)
Wrong = tuple[int | Fraction, str]  # a count, which need not be whole, and its nudge

TIE = "Attention à l'égalité : avec autant de fourmis que ses attaquants, un territoire résiste."
ALONE = "N'as-tu compté qu'un seul voisin ? Ils attaquent tous ensemble : additionne-les."
STRUCK = "As-tu compté un territoire rayé ? Il ne compte plus."
STILL = "As-tu oublié un territoire rayé ? Ici, il attaque encore."
CORNER = "As-tu compté un territoire qui ne touche que par un coin ? Ce n'est pas un voisin."
CARRY = "As-tu oublié une retenue ? Reprends ton calcul, colonne par colonne."
SIDE_BY_SIDE = "Additionne les dixièmes avec les dixièmes. Et 10 dixièmes font 1 unité."
LONGER = "Le nombre qui a le plus de chiffres n'est pas toujours le plus grand : compare d'abord les dixièmes."
HALFWAY = "Ça, c'est la somme. Il reste une étape : cherche ce qui manque."


def gathered(wrong: Iterable[tuple[Answer, str]], right: object) -> dict[Answer, str]:
    """Where several errors lead to one answer, the first two are named."""
    nudges: dict[Answer, dict[str, None]] = {}
    for answer, nudge in wrong:
        if answer != right and answer != ():
            nudges.setdefault(answer, {})[nudge] = None
    return {answer: " ".join(list(said)[:2]) for answer, said in nudges.items()}


def amount_question(game: Rules, text: str, count: int, wrong: Iterable[Wrong], **details: Any) -> Question:
    slips = {game.notation.value(slip): nudge for slip, nudge in gathered(wrong, count).items() if slip >= 0}
    return replace(game.notation.question(text, count, **details), slips=slips)


# In calculating


def _columns(game: Rules, largest: int) -> list[int]:
    """What each column is worth, but for the leftmost, which has nowhere to carry to."""
    return [10**rank for rank in range(len(str(max(largest, game.notation.per_unit))) - 1)]


def _without_carries(game: Rules, terms: Sequence[int]) -> int:
    columns = _columns(game, max(terms, default=0))
    return sum(terms) - sum(sum(term // unit % 10 for term in terms) // 10 * 10 * unit for unit in columns)


def _as_two_numbers(game: Rules, count: int) -> tuple[int, int]:
    """2,15 read as 2 and 15."""
    whole, rest = divmod(count, game.notation.per_unit)
    return whole, int(game.written(rest).partition(",")[2] or 0)


def wrong_sums(game: Rules, terms: Sequence[int]) -> Iterator[Wrong]:
    if game.is_weighed:
        wholes, decimals = zip(*(_as_two_numbers(game, term) for term in terms), strict=True)
        yield Fraction(f"{sum(wholes)}.{sum(decimals)}") * game.notation.per_unit, SIDE_BY_SIDE
    yield _without_carries(game, terms), CARRY
    for unit in _columns(game, max(terms)):
        carried = sum(term % (10 * unit) for term in terms) // (10 * unit)
        yield sum(terms) - carried * 10 * unit, CARRY


def wrong_remainders(game: Rules, whole: int, terms: Sequence[int]) -> Iterator[Wrong]:
    """For `whole` less the sum of the terms."""
    taken = sum(terms)
    yield taken, HALFWAY
    yield from ((whole - total, nudge) for total, nudge in wrong_sums(game, terms))
    borrowed = [10 * unit for unit in _columns(game, taken) if whole % (10 * unit) < taken % (10 * unit)]
    yield from ((whole - taken + extra, CARRY) for extra in (*borrowed, sum(borrowed)))


def sign(left: Any, right: Any) -> str:
    return "<" if left < right else "=" if left == right else ">"


def wrong_signs(game: Rules, ants: int, forces: Sequence[int]) -> Iterator[tuple[str, str]]:
    if ants == sum(forces):
        yield "<", TIE
    yield sign(_as_two_numbers(game, ants), _as_two_numbers(game, sum(forces))), LONGER
    yield sign(ants, max(forces, default=0)), ALONE
    if forces:
        yield from ((sign(ants, total), nudge) for total, nudge in wrong_sums(game, forces))


def errors_in_judging(game: Rules, ants: int, forces: Sequence[int]) -> set[str]:
    """Those that turn a territory that falls into one that resists, or the reverse."""
    return {nudge for seen, nudge in wrong_signs(game, ants, forces) if (seen == "<") != (ants < sum(forces))}


# In reading the map


def _miscounts(game: Rules, s: Position, t: int, seat: int) -> Iterator[tuple[int, str]]:
    """The strength of a siege, with a territory too many or too few."""
    total = sum(game.forces(s, t, seat))
    fallen = [s.ants[u] for u in game.borders(s)[t] if s.owners[u] == seat and u in s.struck]
    cornered = [s.ants[u] for u in game.corners(t) if u in s.held_by(seat)]
    for ants in (*fallen, sum(fallen)):
        yield (total - ants, STILL) if game.struck_still_attack else (total + ants, STRUCK)
    yield from ((total + ants, CORNER) for ants in (*cornered, sum(cornered)))


def wrong_sieges(game: Rules, s: Position, t: int, seat: int) -> Iterator[Wrong]:
    forces = game.forces(s, t, seat)
    yield from _miscounts(game, s, t, seat)
    yield from ((ants, ALONE) for ants in forces)
    yield from wrong_sums(game, forces)


def misjudged(game: Rules, s: Position, seat: int) -> dict[str, set[int]]:
    """For each error, the territories whose fate this attacker would get wrong."""
    found: dict[str, set[int]] = {nudge: set() for nudge in (TIE, STRUCK, STILL, CORNER, ALONE)}
    targets = game.targets(s, seat)
    for t in s.held_by(other(seat)):
        errors = {nudge for total, nudge in _miscounts(game, s, t, seat) if (s.ants[t] < total) != (t in targets)}
        for nudge in sorted(errors | errors_in_judging(game, s.ants[t], game.forces(s, t, seat))):
            found.setdefault(nudge, set()).add(t)
    return found


def wrong_targets(game: Rules, s: Position, seat: int) -> Iterator[tuple[list[int], str]]:
    """With each error made once, then wherever it can be."""
    targets = set(game.targets(s, seat))
    for nudge, mistaken in misjudged(game, s, seat).items():
        yield from ((sorted(targets ^ some), nudge) for some in (*({t} for t in sorted(mistaken)), mistaken))


def false_targets(game: Rules, s: Position) -> Iterator[tuple[int, str]]:
    """Territories that the seat to play may believe that it can strike."""
    targets = game.targets(s, s.turn)
    yield from ((t, STRUCK) for t in sorted(s.struck))
    for nudge, mistaken in misjudged(game, s, s.turn).items():
        yield from ((t, nudge) for t in sorted(mistaken) if t not in targets)
