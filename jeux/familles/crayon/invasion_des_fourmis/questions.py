"""Neighbours on a map, sums, comparisons and complements."""

from collections.abc import Collection
from random import Random

from jeux.drawing.theme import BLUE
from jeux.engine.french import addition, count, listed, number, worked_sum
from jeux.engine.game import other
from jeux.engine.kinds import about_position
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Scene
from jeux.familles.crayon.invasion_des_fourmis import atlas
from jeux.familles.crayon.invasion_des_fourmis.battle import TERRITORY
from jeux.familles.crayon.invasion_des_fourmis.maps import LETTERS, slivers
from jeux.familles.crayon.invasion_des_fourmis.players import strike_values
from jeux.familles.crayon.invasion_des_fourmis.rules import NOBODY, Position, Rules

EQUALITIES = 0.2  # the share of comparisons that come out equal
STILL_ATTACKS = "Ici, un territoire rayé attaque encore."


def picture(game: Rules, s: Position, focus: Collection[int] = (), touchable: Collection[int] = ()) -> Scene:
    return Scene(atlas.MAP.width, atlas.MAP.height, description=atlas.described(game, s)).plus(
        atlas.ground(game, s),
        *(atlas.outlined(atlas.lands(game, s)[t], BLUE) for t in focus),
        atlas.labels(game, s, touchable),
    )


def _letters(territories: Collection[int]) -> list[str]:
    return [LETTERS[t] for t in territories]


def _slivers(s: Position) -> list[tuple[int, int]]:
    return slivers(s.capitals) if s.capitals else []


def _is_plain(s: Position, t: int) -> bool:
    """Whether every border of `t` is long enough to be seen."""
    return all(t not in pair for pair in _slivers(s))


def _is_plain_battle(game: Rules, s: Position) -> bool:
    """Whether the strikes have begun, and every border that they can cross is long enough to be seen."""
    crossed = (u in game.attackers(s, t, other(s.owners[t])) for t, u in _slivers(s) if t in _living(s))
    return not game.is_placing(s) and not any(crossed)


def _living(s: Position) -> list[int]:
    return s.held_by(0) + s.held_by(1)


def _besieged(game: Rules, s: Position, fewest: int, most: int = 6) -> list[int]:
    """The living territories with this many enemy neighbours."""
    return [t for t in _living(s) if fewest <= len(game.attackers(s, t, other(s.owners[t]))) <= most]


def _siege(game: Rules, s: Position, t: int) -> list[int]:
    return game.forces(s, t, other(s.owners[t]))


def _outnumbered(game: Rules, s: Position, t: int) -> str:
    return f"{number(s.ants[t])} < {addition(_siege(game, s, t))}"


def _enemy_ants(game: Rules, s: Position, t: int) -> str:
    """fourmis noires"""
    return atlas.colony(game.side(other(s.owners[t])), 2).removeprefix("2 ")


def _on_struck(game: Rules, s: Position) -> str:
    """The one rule that a question cannot leave unsaid."""
    return f" {STILL_ATTACKS}" if game.struck_still_attack and s.struck else ""


@about_position(CE1)
def neighbours(game: Rules, s: Position, rng: Random) -> Question | None:
    if not _is_plain(s, t := rng.randrange(game.territories)):
        return None
    around = _letters(game.borders(s)[t])
    return PickQuestion(
        f"Touche tous les voisins du territoire {LETTERS[t]}.",
        right=[around],
        nudge=f"Fais le tour de {LETTERS[t]} avec ton doigt. Un voisin partage avec lui un bout de frontière.",
        explanation=f"En faisant le tour de {LETTERS[t]}, on longe {listed(around)}.",
        picture=picture(game, s, [t], [u for u in range(game.territories) if u != t]),
    )


@about_position(CE1)
def comparison(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (besieged := _besieged(game, s, 2, 2)):
        return None
    t = rng.choice(besieged)
    forces, story = _siege(game, s, t), ""
    if rng.random() < EQUALITIES and s.ants[t] != sum(forces) < game.ants:
        s = s._replace(ants=(*s.ants[:t], sum(forces), *s.ants[t + 1 :]))
        story = "Imagine : "
    ants = s.ants[t]
    sign = "<" if ants < sum(forces) else "=" if ants == sum(forces) else ">"
    return PickQuestion(
        f"{story}{LETTERS[t]} a {count(ants, 'fourmi')}. Deux territoires l'attaquent. "
        f"Choisis le bon signe : {number(ants)} … {addition(forces)}",
        right=[[sign]],
        needs=1,
        choices=("<", "=", ">"),
        nudge=f"Calcule d'abord {addition(forces)}. La pointe du signe montre le plus petit nombre.",
        explanation=f"{worked_sum(forces)} et {number(ants)} {sign} {number(sum(forces))}. "
        f"Le territoire {LETTERS[t]} {'peut être envahi' if sign == '<' else 'résiste'}.",
        picture=picture(game, s, [t]),
    )


@about_position(CE2)
def surrounding(game: Rules, s: Position, rng: Random) -> Question | None:
    def decoys(t: int) -> list[str]:
        enemy = other(s.owners[t])
        fallen = [u for u in game.borders(s)[t] if s.owners[u] == enemy and u in s.struck]
        cornered = [u for u in game.corners(t) if u in s.held_by(enemy)]
        return [f"{LETTERS[u]} est rayé{' mais attaque encore' * game.struck_still_attack}" for u in fallen] + [
            f"{LETTERS[u]} ne touche que par un coin" for u in cornered
        ]

    if not (tricky := [t for t in _besieged(game, s, 2) if decoys(t) and _is_plain(s, t)]):
        return None
    t = rng.choice(tricky)
    attackers = _letters(game.attackers(s, t, other(s.owners[t])))
    return NumberQuestion(
        f"Combien de {_enemy_ants(game, s, t)} peuvent attaquer le territoire {LETTERS[t]} ?{_on_struck(game, s)}",
        value=sum(_siege(game, s, t)),
        nudge="Vérifie chaque territoire que tu as compté : est-il vraiment voisin ? Peut-il encore attaquer ?",
        explanation=f"On compte {listed(attackers)} : {worked_sum(_siege(game, s, t))}. "
        f"Attention : {listed(decoys(t))}.",
        picture=picture(game, s, [t]),
    )


@about_position(CE2)
def last_number(game: Rules, s: Position, rng: Random) -> Question | None:
    written = [s.ants[t] for t in s.held_by(s.turn)]
    if not game.is_placing(s) or not 2 <= len(written) <= 4:
        return None
    reserve = game.reserve(s, s.turn)
    return NumberQuestion(
        f"{game.side(s.turn).name} a écrit {listed(map(number, written))}. "
        f"Quel dernier nombre faut-il écrire pour arriver à {count(game.ants, 'fourmi')} ?",
        value=reserve,
        nudge=f"Additionne les nombres déjà écrits, puis cherche ce qui manque pour aller à {number(game.ants)}.",
        explanation=f"{worked_sum(written)}, et {number(game.ants)} − {number(sum(written))} = {number(reserve)}.",
        picture=picture(game, s),
    )


@about_position(CM1)
def all_targets(game: Rules, s: Position, rng: Random) -> Question | None:
    enemies, targets = s.held_by(other(s.turn)), game.targets(s, s.turn)
    if not _is_plain_battle(game, s) or not 0 < len(targets) < len(enemies):
        return None
    working = (f"{LETTERS[t]} : {_outnumbered(game, s, t)}" for t in targets)
    return PickQuestion(
        f"Touche tous les territoires que {game.side(s.turn).name} peut envahir maintenant.{_on_struck(game, s)}",
        right=[_letters(targets)],
        nudge="Pour chaque territoire adverse, additionne les fourmis qui l'attaquent. En cas d'égalité, il résiste.",
        explanation=f"{' ; '.join(working)}. Ailleurs, il n'y a pas assez de fourmis pour attaquer.",
        picture=picture(game, s, touchable=range(game.territories)),
    )


@about_position(CM1)
def smallest_defence(game: Rules, s: Position, rng: Random) -> Question | None:
    def enemies(t: int) -> list[int]:
        return game.forces(s, t, other(s.turn))

    if not game.is_placing(s):
        return None
    exposed = [t for t in s.held_by(NOBODY) if len(enemies(t)) >= 2 and _is_plain(s, t)]
    if not (exposed := [t for t in exposed if sum(enemies(t)) in game.amounts(s)]):
        return None
    t = rng.choice(exposed)
    return NumberQuestion(
        f"{game.side(s.turn).name} veut s'installer en {LETTERS[t]}. Combien de fourmis lui faut-il au minimum "
        "pour résister aux voisins adverses déjà placés ?",
        value=sum(enemies(t)),
        nudge="Additionne les fourmis adverses voisines. Que se passe-t-il en cas d'égalité ?",
        explanation=f"Les voisins adverses ont {worked_sum(enemies(t))} fourmis. L'égalité suffit pour résister : "
        f"il en faut {number(sum(enemies(t)))}.",
        picture=picture(game, s, [t]),
    )


@about_position(CM1)
def smallest_threat(game: Rules, s: Position, rng: Random) -> Question | None:
    def lacking(t: int) -> int:
        return s.ants[t] + 1 - sum(_siege(game, s, t))

    safe = [t for t in s.held_by(other(s.turn)) if _siege(game, s, t) and lacking(t) in game.amounts(s)]
    pairs = [(t, u) for t in safe if _is_plain(s, t) for u in game.borders(s)[t] if s.owners[u] == NOBODY]
    if not game.is_placing(s) or not pairs:
        return None
    t, u = rng.choice(pairs)
    name, forces, enough = game.side(s.turn).name, _siege(game, s, t), s.ants[t] + 1
    return NumberQuestion(
        f"Quel est le plus petit nombre à écrire en {LETTERS[u]} pour que {name} puisse envahir {LETTERS[t]} ?",
        value=lacking(t),
        nudge=f"{name} a déjà des fourmis à côté de {LETTERS[t]}. Et l'égalité ne suffit pas pour envahir.",
        explanation=f"Pour dépasser {number(s.ants[t])}, il faut {count(enough, 'fourmi')}. {name} en a déjà "
        f"{worked_sum(forces)}. Il faut ajouter "
        f"{number(enough)} − {number(sum(forces))} = {number(lacking(t))}.",
        picture=picture(game, s, [u]),
    )


def _strikes_disarm(game: Rules) -> bool:
    """If not, nothing can be saved, and the order of the strikes changes nothing."""
    return not game.struck_still_attack


@about_position(CM2, when=_strikes_disarm)
def rescue(game: Rules, s: Position, rng: Random) -> Question | None:
    def saviours(t: int) -> list[int]:
        return [
            u
            for u in game.targets(s, s.turn)
            if t not in game.targets(s._replace(struck=s.struck | {u}), other(s.turn))
        ]

    if not _is_plain_battle(game, s) or len(game.targets(s, s.turn)) < 2:
        return None
    threatened = [t for t in game.targets(s, other(s.turn)) if len(saviours(t)) == 1 and len(_siege(game, s, t)) > 1]
    if not threatened:
        return None
    t = rng.choice(threatened)
    (u,) = saviours(t)
    left = _siege(game, s._replace(struck=s.struck | {u}), t)
    return PickQuestion(
        f"Le territoire {LETTERS[t]} est en danger. Quel territoire {game.side(s.turn).name} doit-il envahir "
        "tout de suite pour le sauver ?",
        right=any_of(LETTERS[u]),
        needs=1,
        nudge=f"Un territoire rayé n'attaque plus. Parmi les ennemis de {LETTERS[t]}, lesquels peux-tu envahir ?",
        explanation=f"On peut envahir {LETTERS[u]}, car {_outnumbered(game, s, u)}. Contre "
        f"{LETTERS[t]}, il ne reste alors que {worked_sum(left)} : cela ne dépasse pas {number(s.ants[t])}.",
        picture=picture(game, s, [t], range(game.territories)),
    )


@about_position(CM2, when=lambda game: game.struck_still_attack)
def ants_kept(game: Rules, s: Position, rng: Random) -> Question | None:
    doomed = game.targets(s, other(s.turn))
    kept = [t for t in s.held_by(s.turn) if t not in doomed]
    if not _is_plain_battle(game, s) or not doomed or len(kept) < 2:
        return None
    name, losses = game.side(s.turn).name, listed(f"{LETTERS[t]} ({_outnumbered(game, s, t)})" for t in doomed)
    return NumberQuestion(
        f"{STILL_ATTACKS} À la fin de la partie, combien de fourmis {name} aura-t-il sur ses territoires non rayés ?",
        value=sum(s.ants[t] for t in kept),
        nudge=f"L'ordre des attaques ne change rien. Cherche les territoires de {name} qui résistent, et additionne.",
        explanation=f"{name} va perdre {losses}. Il garde {listed(_letters(kept))} : "
        f"{worked_sum(s.ants[t] for t in kept)}.",
        picture=picture(game, s),
    )


@about_position(SIXIEME, when=lambda game: game.struck_still_attack)
def reinforcements(game: Rules, s: Position, rng: Random) -> Question | None:
    if not _is_plain_battle(game, s) or not 2 <= len(doomed := game.targets(s, other(s.turn))) <= 3:
        return None
    name, gaps = game.side(s.turn).name, {t: sum(_siege(game, s, t)) - s.ants[t] for t in doomed}
    needs = (f"{LETTERS[t]} : {_outnumbered(game, s, t)}, il en manque {number(gap)}." for t, gap in gaps.items())
    return NumberQuestion(
        f"{STILL_ATTACKS} Combien de fourmis manque-t-il à {name}, en tout, "
        "pour que tous ses territoires non rayés résistent ?",
        value=sum(gaps.values()),
        nudge="Cherche les territoires en danger. Pour chacun, calcule ce qui manque : l'égalité suffit pour résister.",
        explanation=f"{' '.join(needs)} En tout : {worked_sum(gaps.values())}.",
        picture=picture(game, s),
    )


@about_position(SIXIEME, when=_strikes_disarm)
def winning_strike(game: Rules, s: Position, rng: Random) -> Question | None:
    if len(_living(s)) > max(9, game.territories - 5) or not _is_plain_battle(game, s):
        return None
    if not 2 <= len(game.targets(s, s.turn)) <= 4:
        return None
    values = strike_values(game, s)
    winning = [t for t, value in values.items() if value > 0]
    if len(winning) != 1:
        return None
    line, end = [], s
    while not game.is_over(end):
        best = max((after := strike_values(game, end)), key=after.__getitem__)
        line.append(f"{game.side(end.turn).name} envahit {LETTERS[best]}")
        end = game.play(end, game.striking(end, best))
    kept, lost = (game.scores(end)[seat] for seat in (s.turn, other(s.turn)))
    result = (
        f"par {count(kept, 'territoire')} à {lost}" if values[winning[0]] > TERRITORY / 2 else "au nombre de fourmis"
    )
    return PickQuestion(
        f"C'est à {game.side(s.turn).name} d'attaquer. Une seule attaque gagne contre toutes les défenses. Laquelle ?",
        right=any_of(_letters(winning)),
        needs=1,
        nudge="Cherche l'attaque qui désarme l'adversaire. Pour chaque essai, joue la suite dans ta tête.",
        explanation=f"Contre la meilleure défense : {', puis '.join(line)}. {game.side(s.turn).name} gagne {result}.",
        picture=picture(game, s, touchable=range(game.territories)),
    )


KINDS = (
    *(neighbours, comparison),
    *(surrounding, last_number),
    *(all_targets, smallest_defence, smallest_threat),
    *(rescue, ants_kept),
    *(reinforcements, winning_strike),
)
