"""Counting on round a loop, a total that does not change, and remainders."""

from random import Random

from jeux.engine.french import count, listed, number, worked_sum
from jeux.engine.game import Move, other
from jeux.engine.kinds import about_position, about_rules, standalone
from jeux.engine.question import CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.familles.nombres.targui.rules import Position, Rules, name, pit_of
from jeux.familles.nombres.targui.scene import one_camp, picture
from jeux.familles.nombres.targui.sowing import Sowing, relays, sowings

LONGEST_RELAY = 4  # handfuls that a pupil is asked to follow
MOST_MOVES = 5  # and turns to compare


def _first_handfuls(s: Position) -> list[Sowing]:
    return [next(sowings(s.mine, pit)) for pit in relays(s.mine)]


def _path(game: Rules, sowing: Sowing) -> list[str]:
    return [name((sowing.start + step) % game.circuit) for step in range(1, sowing.handful + 1)]


def _ends(s: Position, move: Move) -> tuple[int, ...]:
    return relays(s.mine)[pit_of(move)].ends


def _stops(s: Position, move: Move) -> str:
    return ", puis en ".join(map(name, _ends(s, move)))


def _can_be_followed(s: Position) -> bool:
    turns = relays(s.mine).values()
    return 2 <= len(turns) <= MOST_MOVES and all(len(turn.ends) <= LONGEST_RELAY for turn in turns)


def _reminder(game: Rules) -> str:
    return " On prend aussi la case de derrière." * game.capture_outer


@about_position(CM1, "deplacements")
def last_pawn(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (handfuls := [sowing for sowing in _first_handfuls(s) if 2 <= sowing.handful <= 9]):
        return None
    sowing = rng.choice(handfuls)
    return PickQuestion(
        f"{game.side(s.turn).name} sème un par un les {sowing.handful} pions de sa case {name(sowing.start)}. "
        "Touche la case où tombe le dernier de ces pions.",
        right=any_of([name(sowing.end)]),
        needs=1,
        nudge="Suis les flèches. Le premier pion tombe dans la case qui suit la case de départ.",
        explanation=f"Les {sowing.handful} pions tombent dans les cases {listed(_path(game, sowing))}.",
        picture=picture(game, s, [sowing.start], touchable=s.turn),
    )


@about_position(CM1, "problemes-etapes", slate=True)
def pawns_taken(game: Rules, s: Position, rng: Random) -> Question | None:
    heaps = [pawns for pawns in s.pits[1] if pawns]
    if not 0 < (left := sum(heaps)) < game.pawns:
        return None
    return NumberQuestion(
        f"Rouge avait {game.pawns} pions au départ. Il lui reste ceux des deux rangées du haut. "
        "Combien Noir lui en a-t-il pris ?",
        value=game.pawns - left,
        nudge="Additionne d'abord les pions rouges qui restent.",
        explanation=f"Il en reste {worked_sum(heaps)}. Noir en a pris {game.pawns} − {left} = {game.pawns - left}.",
        picture=picture(game, s),
    )


@about_position(CM1, "problemes-additifs")
def pit_after_sowing(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (handfuls := [sowing for sowing in _first_handfuls(s) if sowing.handful >= 2]):
        return None
    sowing = rng.choice(handfuls)
    pit = (sowing.start + rng.randint(1, sowing.handful + 1)) % game.circuit
    if pit == sowing.start or not s.mine[pit]:
        return None
    had, has = s.mine[pit], sowing.pits[pit]
    change = f"en reçoit {has - had} : {had} + {has - had} = {has}" if has > had else "n'en reçoit aucun"
    return NumberQuestion(
        f"{game.side(s.turn).name} sème les {sowing.handful} pions de sa case {name(sowing.start)}. Quand le dernier "
        f"vient de tomber, combien de pions y a-t-il dans sa case {name(pit)} ?",
        value=has,
        nudge="Les pions semés vont-ils jusqu'à cette case ? N'oublie pas ceux qui y sont déjà.",
        explanation=f"Les pions tombent en {listed(_path(game, sowing))}. "
        f"La case {name(pit)} avait {count(had, 'pion')} et {change}.",
        picture=picture(game, s, [sowing.start]),
    )


@about_position(CM1, "deplacements")
def end_of_turn(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (starts := [pit for pit, relay in relays(s.mine).items() if 2 <= len(relay.ends) <= LONGEST_RELAY]):
        return None
    start = rng.choice(starts)
    turn = list(sowings(s.mine, start))
    steps = (f"{count(sowing.handful, 'pion')} de {name(sowing.start)} à {name(sowing.end)}" for sowing in turn)
    return PickQuestion(
        f"{game.side(s.turn).name} joue sa case {name(start)}. Touche la case où son tour se termine.",
        right=any_of([name(turn[-1].end)]),
        needs=1,
        nudge="Si le dernier pion tombe dans une case occupée, on la vide, ce pion compris, et on sème encore.",
        explanation=f"Il sème {', puis '.join(steps)}. Cette case était vide : le tour est fini.",
        picture=picture(game, s, [start], touchable=s.turn),
    )


@standalone(CM1, "nombre-inconnu", slate=True)
def hidden_handful(rng: Random) -> Question:
    columns, each = rng.randint(2, 5), rng.randint(21, 250)
    pits = 2 * columns - 1
    taken = rng.randint(12, min(3 * each - 12, 300))
    left = pits * each - taken
    return NumberQuestion(
        f"Dans un Targui géant, les {pits} cases marquées « ? » avaient chacune le même nombre de pions. On a pris "
        f"{taken} de ces pions, et il en reste {number(left)} en tout. Combien y en avait-il par case au départ ?",
        value=each,
        nudge="Retrouve d'abord le nombre total de pions au départ.",
        slips={pits * each: f"C'est le total du départ. Partage-le entre les {pits} cases."},
        explanation=f"Au départ, il y avait {worked_sum((left, taken))} pions, soit {pits} fois le nombre cherché : "
        f"{number(pits * each)} ÷ {pits} = {each}.",
        picture=one_camp(columns, dict.fromkeys(range(pits), "?")),
    )


@about_position(CM2, "optimisation")
def largest_capture(game: Rules, s: Position, rng: Random) -> Question | None:
    if not _can_be_followed(s):
        return None
    gains = {move: game.gain(s, move) for move in game.moves(s)}
    best = [move for move, gain in gains.items() if gain == max(gains.values())]
    if 2 * len(best) > len(gains):
        return None
    tally = listed(f"{gain} avec la case {move[0]}" for move, gain in gains.items())
    return PickQuestion(
        f"À {game.side(s.turn).name} de jouer. Touche une case qui lui fait prendre le plus de pions possible."
        + _reminder(game),
        right=best,
        needs=1,
        nudge="Suis chaque coup jusqu'au bout. Chaque poignée qui finit dans une case grise prend les pions d'en face.",
        explanation=f"Pions pris : {tally}. Depuis la case {best[0][0]}, le dernier pion tombe en "
        f"{_stops(s, best[0])}.",
        picture=picture(game, s, touchable=s.turn),
    )


@about_position(CM2, "toutes-solutions")
def pits_in_danger(game: Rules, s: Position, rng: Random) -> Question | None:
    if not _can_be_followed(s):
        return None
    raids = {move: game.play(s, move).mine for move in game.moves(s)}
    threats = {pit: move for move, left in raids.items() for pit, pawns in enumerate(s.theirs) if pawns != left[pit]}
    if not threats:
        return None
    attacker, victim = game.side(s.turn).name, game.side(other(s.turn)).name
    ways = (
        f"la case {name(pit)} en jouant sa case {move[0]} (le dernier pion tombe en {_stops(s, move)})"
        for pit, move in sorted(threats.items())
    )
    return PickQuestion(
        f"Tu es {victim}, et c'est à {attacker} de jouer. Touche toutes tes cases dont il peut prendre les pions "
        f"à ce tour.{_reminder(game)}",
        right=[[name(pit) for pit in sorted(threats)]],
        nudge=f"Essaie chaque case de {attacker}, et note les cases grises où finit une poignée. Regarde en face.",
        explanation=f"{attacker} peut prendre {listed(ways)}.",
        picture=picture(game, s, touchable=other(s.turn)),
    )


@about_position(SIXIEME, "division", own=False, slate=True)
def remainder(game: Rules, s: Position, rng: Random) -> Question:
    size = game.circuit
    handful = rng.randint(size + 1 if game.pawns > size else 2, game.pawns)
    start = rng.randint(max(size + 1 - handful, 1), size)
    rounds, rest = divmod(start + handful, size)
    ending = f"Le reste est {rest} : c'est la case {rest}." if rest else f"Le reste est 0 : c'est la case {size}."
    pits = tuple(handful * (pit + 1 == start) for pit in range(size))
    return NumberQuestion(
        f"Noir a {size} cases. Imagine que sa case {start} contienne {handful} pions. Il les sème un par un dans "
        "les cases suivantes, en suivant les flèches. Quel est le numéro de la case où tombe le dernier ?",
        value=rest or size,
        nudge=f"{size} pions font un tour complet, case de départ comprise. Pense à la division par {size}.",
        explanation=f"{start} + {handful} = {start + handful}, et {start + handful} = ({rounds} × {size}) + {rest}. "
        + ending,
        picture=picture(game, Position(0, (pits, game.start().theirs)), [start - 1]),
    )


@about_rules(SIXIEME, "division", slate=True)
def giant_handful(game: Rules, rng: Random) -> Question:
    size = game.circuit
    rounds, rest, pit = rng.randint(11, 80), rng.randint(1, size - 1), rng.randint(1, size - 1)
    handful, is_served = rounds * size + rest, pit <= rest
    last_round = f"Le dernier tour, incomplet, s'arrête à la case {rest}"
    return NumberQuestion(
        f"Imagine que ces {size} cases soient vides, et qu'on y sème {handful} pions un par un, à partir de la case 1, "
        f"en suivant les flèches et sans sauter de case. Combien de pions la case {pit} reçoit-elle ?",
        value=rounds + is_served,
        nudge=f"Divise par {size}. Que représente le quotient ? Et où vont les pions du reste ?",
        slips={rounds + (not is_served): f"Presque. Le dernier tour est incomplet : va-t-il jusqu'à la case {pit} ?"},
        explanation=f"{handful} = ({rounds} × {size}) + {rest} : on fait {rounds} tours complets. {last_round}. "
        f"La case {pit} reçoit donc {worked_sum((rounds, 1)) if is_served else rounds} pions.",
        picture=one_camp(game.columns, {pit - 1: "?"}),
    )


KINDS = (
    *(last_pawn, pawns_taken, pit_after_sowing, end_of_turn, hidden_handful),
    *(largest_capture, pits_in_danger),
    *(remainder, giant_handful),
)
