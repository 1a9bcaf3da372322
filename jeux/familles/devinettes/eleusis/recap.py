"""A round summed up: as a picture once the match is over, and in words at any time."""

from collections.abc import Iterator

from jeux.drawing.theme import GOLD, HEIGHT, SAND, WIDTH
from jeux.engine.french import count, listed, ordinal
from jeux.engine.game import other
from jeux.engine.scene import Box, Shape, Text
from jeux.familles.devinettes.eleusis.drawing import banner, panel, refused_counter
from jeux.familles.devinettes.eleusis.editor import ABOVE, label
from jeux.familles.devinettes.eleusis.laws import OPPOSITE, TELLING, UNKNOWN, one_by_one
from jeux.familles.devinettes.eleusis.rules import MISS, NOT_FOUND, Position, Round, Rules


def summary(game: Rules, s: Position, coder: int) -> Iterator[Shape]:
    done, decoder, y = s.rounds[coder], other(coder), coder * (HEIGHT / 2 + 2)
    law = ABOVE._replace(y=y + 84)
    row = ABOVE._replace(y=y + 152, scale=TELLING / max(TELLING, len(done.row)))
    yield panel(Box(0, y, WIDTH, HEIGHT / 2 - 2))
    yield from banner(
        game.side(decoder), _verdict(game, s, coder), y, GOLD if decoder in game.outcome(s).winners else SAND
    )
    yield Text(count(done.points, "point"), (WIDTH - 16, y + 26), 26, bold=True, align="end")
    yield label("La loi", law)
    yield from law.law(done.law, TELLING)
    yield label("Rangée", row)
    yield from row.counters(done.row)
    for place in sorted(done.refused):
        yield refused_counter(OPPOSITE[done.row[place]], row.at(place, 38 * row.scale), row.scale)
    yield Text(_reckoning(done), (WIDTH / 2, y + 229), 22)


def _verdict(game: Rules, s: Position, coder: int) -> str:
    found = "a trouvé" if s.rounds[coder].found else "n'a pas trouvé"
    return f"{found} la loi de {game.side(coder).name}"


def _reckoning(done: Round) -> str:
    if not done.found:
        return f"Une loi qui n'est pas trouvée coûte {NOT_FOUND} points."
    counters, points = count(len(done.row), "jeton"), count(done.points, "point")
    if not done.misses:
        return f"{counters} et aucune erreur : {points}."
    return f"{counters} et {count(done.misses, 'erreur')} : {len(done.row)} + {done.misses} × {MISS} = {points}."


def result(game: Rules, s: Position, coder: int) -> str:
    return f"{game.side(other(coder)).name} {_verdict(game, s, coder)} ({count(s.rounds[coder].points, 'point')})."


def in_words(game: Rules, s: Position, coder: int) -> str:
    each = s.rounds[coder]
    if not each.is_open:
        return f"{result(game, s, coder)} C'était : {each.law}."
    parts = [
        f"{game.side(s.turn).name} cherche la loi de {game.side(coder).name}.",
        f"Rangée : {one_by_one(each.row) or 'vide'}.",
        f"Jetons refusés : {listed(ordinal(place) for place in sorted(each.refused)) or 'aucun'}.",
        f"Erreurs : {each.misses} sur {game.max_misses}.",
    ]
    if each.law != UNKNOWN:
        parts.append(f"Ta loi secrète : {each.law}.")
    if game.show_candidates:
        parts.append(f"Lois possibles : {len(game.candidates(s))}.")
    return " ".join(parts)
