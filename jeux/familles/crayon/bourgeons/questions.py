"""Free places, regions and the length of a match, each asked about a real drawing."""

from collections.abc import Sequence
from random import Random

from jeux.engine.french import count, listed, worked_sum
from jeux.engine.game import Move, reached
from jeux.engine.kinds import about_history, standalone
from jeux.engine.question import CE2, CM1, CM2, FURTHER, SIXIEME, NumberQuestion, PickQuestion, Question
from jeux.familles.crayon.bourgeons import reckoning
from jeux.familles.crayon.bourgeons.regions import PLACES, Position, after
from jeux.familles.crayon.bourgeons.rules import NAMES, Rules, named
from jeux.familles.crayon.bourgeons.scene import picture, seeds
from jeux.search.exact import solver

Past = Sequence[Move]

MOST_FULL = 4  # points to touch, for the youngest
MOST_LINES = 8  # in a made-up picture, where each takes longer to draw than the last
ENDGAME = 5  # free places, at most, in a position that a pupil is asked to win
ONE_LESS = "Un trait prend 2 places et son nouveau point en apporte 1"
RULE = (
    "Un coup, c'est relier deux points par un trait qui ne croise rien, puis placer un nouveau point sur ce trait. "
    "D'un point, il ne peut jamais partir plus de 3 traits : il a 3 places."
)


@about_history(CE2, "denombrer")
def full_points(game: Rules, past: Past, rng: Random) -> Question | None:
    s = reached(game, past)
    full = named(point for point, free in enumerate(s.lives) if not free)
    if not 0 < len(full) <= MOST_FULL:
        return None
    return PickQuestion(
        "Un point est plein quand 3 traits en partent. Touche tous les points pleins.",
        right=[full],
        nudge="Fais le tour de chaque point avec ton doigt, et compte les traits qui en partent.",
        explanation=f"On compte 3 traits en {listed(full)}. Ailleurs, il y en a moins.",
        picture=picture(game, past, buds=False),
    )


@about_history(CE2, "complements", slate=True)
def lines_left(game: Rules, past: Past, rng: Random) -> Question | None:
    if len(past) < 2:
        return None
    s = reached(game, past)
    free = rng.choice(sorted(set(s.lives)))
    point = rng.choice([point for point, its in enumerate(s.lives) if its == free])
    return NumberQuestion(
        "Un point a 3 places : chaque trait qui en part en prend une. "
        f"Combien de places libres reste-t-il au point {NAMES[point]} ?",
        value=free,
        nudge=f"Compte les traits qui partent de {NAMES[point]}. Combien en manque-t-il pour faire 3 ?",
        explanation=f"Le point {NAMES[point]} a {count(PLACES - free, 'trait')}, et 3 − {PLACES - free} = {free}.",
        picture=picture(game, past, marked=[point], buds=False),
    )


@about_history(CE2, "problemes-additifs")
def points_later(game: Rules, past: Past, rng: Random) -> Question | None:
    s, more = reached(game, past), rng.randint(2, 4)
    if not _can_last(game, s, more):
        return None
    return NumberQuestion(
        f"On joue encore {more} coups. Combien y aura-t-il de points en tout sur la feuille ?",
        value=len(s.lives) + more,
        nudge="Compte tous les points, même les pleins. Combien de points un coup ajoute-t-il ?",
        explanation=f"Il y a {count(len(s.lives), 'point')}, et chaque coup en ajoute un : "
        f"{worked_sum((len(s.lives), more))}.",
        picture=picture(game, past),
    )


def _can_last(game: Rules, s: Position, moves: int) -> bool:
    following = (after(s, stroke) for _, stroke in game.choices(s))
    return not moves or (sum(s.lives) > moves and any(_can_last(game, later, moves - 1) for later in following))


@about_history(CE2, "problemes-atypiques")
def within_reach(game: Rules, past: Past, rng: Random) -> Question | None:
    s = reached(game, past)
    alive = [point for point, free in enumerate(s.lives) if free]
    point = rng.choice(alive)
    goals = named(goal for goal in game.reach(s, point) if goal != point)
    shut_off = [name for name in named(alive) if name not in (*goals, NAMES[point])]
    if not goals or not shut_off:
        return None
    return PickQuestion(
        f"Touche tous les autres points que l'on peut relier au point {NAMES[point]}.",
        right=[goals],
        nudge=f"Il faut un bourgeon, et un chemin qui ne croise rien. Tu peux partir de chaque côté de {NAMES[point]}.",
        explanation=f"On peut relier {NAMES[point]} à {listed(goals, 'ou')}. Des traits le séparent de "
        f"{listed(shut_off)}.",
        picture=picture(game, past, marked=[point]),
    )


@about_history(CM1, "problemes-etapes", slate=True)
def free_places(game: Rules, past: Past, rng: Random) -> Question | None:
    if len(past) < 2:
        return None
    lives = {NAMES[point]: free for point, free in enumerate(reached(game, past).lives) if free}
    return NumberQuestion(
        "Un point a 3 places : chaque trait qui en part en prend une. Combien reste-t-il de places libres en tout ?",
        value=sum(lives.values()),
        nudge="Pour chaque point, compte ses traits et cherche ce qui manque pour faire 3. Puis additionne.",
        explanation=f"Places libres : {listed(f'{free} en {name}' for name, free in lives.items())}. "
        f"En tout, cela fait {sum(lives.values())}.",
        picture=picture(game, past, buds=False),
    )


@about_history(CM1, "problemes-etapes")
def places_after(game: Rules, past: Past, rng: Random) -> Question | None:
    if game.is_over(s := reached(game, past)):
        return None
    free = sum(s.lives)
    return NumberQuestion(
        "Chaque bourgeon est une place libre. Combien restera-t-il de places libres après le prochain coup ?",
        value=free - 1,
        nudge="Compte les bourgeons. Combien le trait en prend-il ? Et combien le nouveau point en apporte-t-il ?",
        explanation=f"Il y a {free} places libres. {ONE_LESS} : {free} − 2 + 1 = {free - 1}.",
        picture=picture(game, past),
    )


@about_history(CM1, "denombrer", slate=True)
def region_count(game: Rules, past: Past, rng: Random) -> Question | None:
    regions = len(reached(game, past).regions)
    if regions < 2:
        return None
    return NumberQuestion(
        "En combien de régions les traits découpent-ils la feuille ? L'extérieur compte aussi.",
        value=regions,
        nudge="Imagine que tu découpes la feuille le long de tous les traits. Combien de morceaux obtiens-tu ?",
        slips={regions - 1: "As-tu compté la région qui entoure tout le dessin ?"},
        explanation=f"Il y a {count(regions - 1, 'région fermée')}, plus l'extérieur : {worked_sum((regions - 1, 1))}.",
        picture=picture(game, past),
    )


@about_history(CM2, "justifier", when=lambda game: 1 < game.spots <= (MOST_LINES + ENDGAME) // PLACES)
def winning_line(game: Rules, past: Past, rng: Random) -> Question | None:
    """Asked only where the two points settle the matter, whichever way the line goes."""
    if PLACES * game.spots - len(past) > ENDGAME:
        return None
    s = reached(game, past)
    results: dict[Move, set[bool]] = {}
    for move, sign in solver(game).signs(s).items():
        results.setdefault(move[:2], set()).add(sign > 0)
    pairs = {pair: wins for pair, wins in results.items() if pair[0] != pair[1]}
    winning = [pair for pair, wins in pairs.items() if wins == {True}]
    if not 0 < len(winning) < len(pairs) or {True, False} in pairs.values():
        return None
    parity = "pair" if game.last_wins else "impair"
    return PickQuestion(
        f"C'est à toi, et le dernier trait {'gagne' if game.last_wins else 'perd'}. "
        "Touche deux points à relier pour gagner à coup sûr.",
        right=winning,
        needs=2,
        nudge="Pour chaque trait possible, cherche les bourgeons qui pourront encore se rejoindre. "
        "N'oublie pas celui du nouveau point.",
        explanation=f"Relie {listed((f'{first} à {second}' for first, second in winning), 'ou')}. Ensuite, quoi que "
        f"fasse l'autre, tu peux t'arranger pour qu'on trace encore un nombre {parity} de traits"
        f"{' (ou aucun)' * game.last_wins}.",
        picture=picture(game, past),
    )


@standalone(SIXIEME, "justifier", debate=RULE)
def longest_match(rng: Random) -> Question:
    points = rng.randint(2, 9)
    return NumberQuestion(
        f"On part de {points} points. Combien de coups la partie peut-elle durer, au plus ?",
        value=3 * points - 1,
        nudge="Compte les places libres du départ. Combien en perd-on à chaque coup ? Peut-on jouer avec une seule ?",
        explanation=f"Au départ, il y a 3 × {points} = {3 * points} places. {ONE_LESS} : on en perd une par coup. "
        f"Il en reste toujours au moins une, celle du dernier point : {3 * points} − 1 = {3 * points - 1}.",
        picture=seeds(points),
    )


@standalone(FURTHER, "suites", fixed=True)
def longest_formula(rng: Random) -> Question:
    right = "3 × n − 1"
    choices = [right, "3 × n", "2 × n + 1", "3 × (n − 1)", "n + 3"]
    rng.shuffle(choices)
    return PickQuestion(
        "On part de n points. Quelle formule donne le plus grand nombre de coups possible ?",
        right=[[right]],
        needs=1,
        choices=tuple(choices),
        nudge="Essaie chaque formule avec 3 points : la partie dure alors 8 coups au plus.",
        explanation=f"Au départ, il y a 3 × n places. {ONE_LESS} : on en perd une par coup, "
        "et celle du dernier point reste toujours libre.",
        picture=seeds(3),
    )


KINDS = (
    *(full_points, lines_left, points_later, within_reach),
    *(free_places, places_after, region_count, reckoning.places_in_brackets),
    *(winning_line, reckoning.points_from_length),
    *(longest_match, reckoning.points_at_the_start),
    longest_formula,
)
