"""A position as a question shows it: who attacks whom, across borders that can be seen."""

from collections.abc import Collection

from jeux.drawing.theme import BLUE
from jeux.engine.game import other
from jeux.engine.scene import Scene
from jeux.familles.crayon.invasion_des_fourmis import atlas
from jeux.familles.crayon.invasion_des_fourmis.maps import LETTERS, slivers
from jeux.familles.crayon.invasion_des_fourmis.rules import Position, Rules

STILL_ATTACKS = "Ici, un territoire rayé attaque encore."


def picture(game: Rules, s: Position, focus: Collection[int] = (), touchable: Collection[int] = ()) -> Scene:
    return Scene(atlas.MAP.width, atlas.MAP.height, description=atlas.described(game, s)).plus(
        atlas.ground(game, s),
        *(atlas.outlined(atlas.lands(game, s)[t], BLUE) for t in focus),
        atlas.labels(game, s, touchable),
    )


def letters(territories: Collection[int]) -> list[str]:
    return [LETTERS[t] for t in territories]


def _slivers(s: Position) -> list[tuple[int, int]]:
    return slivers(s.capitals) if s.capitals else []


def is_plain(s: Position, t: int) -> bool:
    """Whether every border of `t` is long enough to be seen."""
    return all(t not in pair for pair in _slivers(s))


def is_plain_battle(game: Rules, s: Position) -> bool:
    """Whether the strikes have begun, and every border that they can cross is long enough to be seen."""
    crossed = (u in game.attackers(s, t, other(s.owners[t])) for t, u in _slivers(s) if t in living(s))
    return not game.is_placing(s) and not any(crossed)


def living(s: Position) -> list[int]:
    return s.held_by(0) + s.held_by(1)


def under_siege(game: Rules, s: Position, fewest: int, most: int = 6) -> list[int]:
    """The living territories with this many enemy neighbours."""
    return [t for t in living(s) if fewest <= len(game.attackers(s, t, other(s.owners[t]))) <= most]


def siege(game: Rules, s: Position, t: int) -> list[int]:
    return game.forces(s, t, other(s.owners[t]))


def outnumbered(game: Rules, s: Position, t: int) -> str:
    return f"{game.written(s.ants[t])} < {game.addition(siege(game, s, t))}"


def enemy_ants(game: Rules, s: Position, t: int) -> str:
    """fourmis noires"""
    return f"{game.unit} {atlas.species(game.side(other(s.owners[t])))}s"


def on_struck(game: Rules, s: Position) -> str:
    """The one rule that a question cannot leave unsaid."""
    return f" {STILL_ATTACKS}" if game.struck_still_attack and s.struck else ""
