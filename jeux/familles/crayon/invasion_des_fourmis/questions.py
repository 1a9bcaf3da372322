"""Neighbours on a map, sums, comparisons and complements."""

from random import Random

from jeux.engine.french import listed
from jeux.engine.game import other
from jeux.engine.kinds import about_position
from jeux.engine.question import CE1, CE2, CM1, CM2, LEVELS, PickQuestion, Question
from jeux.familles.crayon.invasion_des_fourmis import problems, slips, strikes
from jeux.familles.crayon.invasion_des_fourmis.maps import LETTERS
from jeux.familles.crayon.invasion_des_fourmis.rules import NOBODY, Position, Rules
from jeux.familles.crayon.invasion_des_fourmis.sieges import (
    enemy_ants,
    is_plain,
    is_plain_battle,
    letters,
    on_struck,
    outnumbered,
    picture,
    siege,
    under_siege,
)
from jeux.familles.crayon.invasion_des_fourmis.slips import amount_question, gathered

EQUALITIES = 0.2  # the share of comparisons that come out equal


def _is_counted(game: Rules) -> bool:
    return not game.is_weighed


def _is_weighed(game: Rules) -> bool:
    return game.is_weighed


def _in_thousands(game: Rules) -> bool:
    return game.total > 1000


def _up_to_a_thousand(game: Rules) -> bool:
    return _is_counted(game) and not _in_thousands(game)


@about_position(CE1, "deplacements", when=_up_to_a_thousand)
def neighbours(game: Rules, s: Position, rng: Random) -> Question | None:
    if not is_plain(s, t := rng.randrange(game.territories)):
        return None
    around, corners = letters(game.borders(s)[t]), letters(game.corners(t))
    return PickQuestion(
        f"Touche tous les voisins du territoire {LETTERS[t]}.",
        right=[around],
        slips={(*around, *more): slips.CORNER for more in (*corners, "".join(corners)) if more},
        nudge=f"Fais le tour de {LETTERS[t]} avec ton doigt. Un voisin partage avec lui un bout de frontière.",
        explanation=f"En faisant le tour de {LETTERS[t]}, on longe {listed(around)}.",
        picture=picture(game, s, [t], [u for u in range(game.territories) if u != t]),
    )


@about_position(CE1, "comparer-nombres", when=_up_to_a_thousand, slate=True)
def comparison(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (besieged := under_siege(game, s, 2, 2)):
        return None
    t = rng.choice(besieged)
    forces, story = siege(game, s, t), "Le"
    if rng.random() < EQUALITIES and s.ants[t] != sum(forces) < game.total:
        s = s._replace(ants=(*s.ants[:t], sum(forces), *s.ants[t + 1 :]))
        story = "Imagine : le"
    ants = s.ants[t]
    sign = slips.sign(ants, sum(forces))
    return PickQuestion(
        f"{story} territoire {LETTERS[t]} a {game.quantity(ants)}. Deux territoires l'attaquent. "
        f"Choisis le bon signe : {game.written(ants)} … {game.addition(forces)}",
        right=[[sign]],
        needs=1,
        choices=("<", "=", ">"),
        slips=gathered(slips.wrong_signs(game, ants, forces), sign),
        nudge=f"Calcule d'abord {game.addition(forces)}. La pointe du signe montre le plus petit nombre.",
        explanation=f"{game.worked_sum(forces)} et {game.written(ants)} {sign} {game.written(sum(forces))}. "
        f"Le territoire {LETTERS[t]} {'peut être envahi' if sign == '<' else 'résiste'}.",
        picture=picture(game, s, [t]),
    )


@about_position(CE2, "calcul-mental", when=_is_counted)
def surrounding(game: Rules, s: Position, rng: Random) -> Question | None:
    def decoys(t: int) -> list[str]:
        enemy = other(s.owners[t])
        fallen = [u for u in game.borders(s)[t] if s.owners[u] == enemy and u in s.struck]
        cornered = [u for u in game.corners(t) if u in s.held_by(enemy)]
        return [f"{LETTERS[u]} est rayé{' mais attaque encore' * game.struck_still_attack}" for u in fallen] + [
            f"{LETTERS[u]} ne touche que par un coin" for u in cornered
        ]

    if not (tricky := [t for t in under_siege(game, s, 2) if decoys(t) and is_plain(s, t)]):
        return None
    t = rng.choice(tricky)
    attackers = letters(game.attackers(s, t, other(s.owners[t])))
    return amount_question(
        game,
        f"Combien de {enemy_ants(game, s, t)} peuvent attaquer le territoire {LETTERS[t]} ?{on_struck(game, s)}",
        sum(siege(game, s, t)),
        slips.wrong_sieges(game, s, t, other(s.owners[t])),
        nudge="Vérifie chaque territoire que tu as compté : est-il vraiment voisin ? Peut-il encore attaquer ?",
        explanation=f"On compte {listed(attackers)} : {game.worked_sum(siege(game, s, t))}. "
        f"Attention : {listed(decoys(t))}.",
        picture=picture(game, s, [t]),
    )


@about_position(CE2, "complements", when=_is_counted, slate=True)
def last_number(game: Rules, s: Position, rng: Random) -> Question | None:
    written = [s.ants[t] for t in s.held_by(s.turn)]
    if not game.is_placing(s) or not 2 <= len(written) <= 4:
        return None
    reserve = game.reserve(s, s.turn)
    return amount_question(
        game,
        f"{game.side(s.turn).name} a écrit {listed(map(game.amount, written))}. "
        f"Quel dernier nombre faut-il écrire pour arriver à {game.quantity(game.total)} ?",
        reserve,
        slips.wrong_remainders(game, game.total, written),
        nudge=f"Additionne les nombres déjà écrits, puis cherche ce qui manque jusqu'à {game.written(game.total)}.",
        explanation=f"{game.worked_sum(written)}, et {game.difference(game.total, sum(written))}.",
        picture=picture(game, s),
    )


@about_position(CM1, "comparer-nombres", when=_is_counted)
def all_targets(game: Rules, s: Position, rng: Random) -> Question | None:
    enemies, targets = s.held_by(other(s.turn)), game.targets(s, s.turn)
    if not is_plain_battle(game, s) or not 0 < len(targets) < len(enemies):
        return None
    working = (f"{LETTERS[t]} : {outnumbered(game, s, t)}" for t in targets)
    wrong = slips.wrong_targets(game, s, s.turn)
    return PickQuestion(
        f"Touche tous les territoires que {game.side(s.turn).name} peut envahir maintenant.{on_struck(game, s)}",
        right=[letters(targets)],
        slips=gathered(((tuple(letters(some)), nudge) for some, nudge in wrong), tuple(letters(targets))),
        nudge="Pour chaque territoire adverse, additionne les fourmis qui l'attaquent. En cas d'égalité, il résiste.",
        explanation=f"{' ; '.join(working)}. Ailleurs, il n'y a pas assez de fourmis pour attaquer.",
        picture=picture(game, s, touchable=range(game.territories)),
    )


@about_position(CM1, "optimisation")
def smallest_defence(game: Rules, s: Position, rng: Random) -> Question | None:
    def enemies(t: int) -> list[int]:
        return game.forces(s, t, other(s.turn))

    if not game.is_placing(s):
        return None
    exposed = [t for t in s.held_by(NOBODY) if len(enemies(t)) >= 2 and is_plain(s, t)]
    if not (exposed := [t for t in exposed if sum(enemies(t)) in game.playable(s)]):
        return None
    t = rng.choice(exposed)
    return amount_question(
        game,
        f"{game.side(s.turn).name} veut s'installer en {LETTERS[t]}. Combien de {game.unit} lui faut-il au minimum "
        "pour résister aux voisins adverses déjà placés ?",
        sum(enemies(t)),
        [(sum(enemies(t)) + 1, slips.TIE), *slips.wrong_sieges(game, s, t, other(s.turn))],
        nudge="Additionne les fourmis adverses voisines. Que se passe-t-il en cas d'égalité ?",
        explanation=f"Les voisins adverses font {game.worked_sum(enemies(t))}. L'égalité suffit pour résister : "
        f"il faut {game.quantity(sum(enemies(t)))}.",
        picture=picture(game, s, [t]),
    )


@about_position(CM1, "optimisation", debate=problems.INVADING)
def smallest_threat(game: Rules, s: Position, rng: Random) -> Question | None:
    def lacking(t: int) -> int:
        return s.ants[t] + 1 - sum(siege(game, s, t))

    safe = [t for t in s.held_by(other(s.turn)) if siege(game, s, t) and lacking(t) in game.playable(s)]
    pairs = [(t, u) for t in safe if is_plain(s, t) for u in game.borders(s)[t] if s.owners[u] == NOBODY]
    if not game.is_placing(s) or not pairs:
        return None
    t, u = rng.choice(pairs)
    name, forces, enough = game.side(s.turn).name, siege(game, s, t), s.ants[t] + 1
    precision = f" On écrit {game.precision} après la virgule." * game.is_weighed
    return amount_question(
        game,
        f"Quel est le plus petit nombre à écrire en {LETTERS[u]} pour que {name} puisse envahir {LETTERS[t]} ?"
        f"{precision}",
        lacking(t),
        [
            (lacking(t) - 1, slips.TIE),
            (enough, slips.ALONE),
            *((enough - total, nudge) for total, nudge in slips.wrong_sieges(game, s, t, s.turn)),
        ],
        nudge=f"{name} a déjà des fourmis à côté de {LETTERS[t]}. Et l'égalité ne suffit pas pour envahir.",
        explanation=f"Pour dépasser {game.written(s.ants[t])}, il faut {game.quantity(enough)}. {name} en a déjà "
        f"{game.worked_sum(forces)}. Il faut ajouter {game.difference(enough, sum(forces))}.",
        picture=picture(game, s, [u]),
    )


_ON_THE_MAP = (
    *(neighbours, comparison),
    comparison.again("comparison_in_thousands", CE2, "comparer-nombres", _in_thousands),
    *(surrounding, last_number),
    comparison.again("comparison_in_grammes", CM1, "decimaux", _is_weighed),
    surrounding.again("surrounding_in_grammes", CM1, "calcul-mental", _is_weighed),
    last_number.again("last_number_in_grammes", CM1, "problemes-etapes", _is_weighed),
    *(all_targets, smallest_defence, smallest_threat),
    all_targets.again("all_targets_in_grammes", CM2, "decimaux", _is_weighed),
    *strikes.KINDS,
)
KINDS = tuple(sorted((*_ON_THE_MAP, *problems.KINDS), key=lambda kind: LEVELS.index(kind.level)))
