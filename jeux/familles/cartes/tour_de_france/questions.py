"""Before and after in a row, sharing with a remainder, and what a card holds back."""

from dataclasses import replace
from itertools import groupby
from random import Random

from jeux.drawing.cards import face, row
from jeux.drawing.seats import PLATE_HEIGHT, felt, name_plate
from jeux.drawing.theme import WHITE, WIDTH
from jeux.engine.cards import suit
from jeux.engine.french import count, worked_sum
from jeux.engine.game import HIDDEN
from jeux.engine.kinds import Condition, Kind, about_position, standalone
from jeux.engine.question import CE1, CE2, CM2, LEVELS, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Box, Group, Scene, Text
from jeux.engine.sides import SIDES
from jeux.familles.cartes.tour_de_france import calculations, layout
from jeux.familles.cartes.tour_de_france.counting import COUNTINGS, Counting
from jeux.familles.cartes.tour_de_france.rows import CARDS, ROWS, VALET, awaited, held_back, run
from jeux.familles.cartes.tour_de_france.rules import Position, Rules

PACKS = (len(CARDS), len(CARDS), 52)  # the game's own comes up most often
RULE = "Chaque rangée commence dans la colonne jaune, puis s'allonge des deux côtés, sans sauter de place."


def picture(game: Rules, s: Position) -> Scene:
    """The rows above the hand of the seat to play."""
    drawn = felt(WIDTH, 480).plus(
        Group(tuple(layout.rows(game, s.table)), (WIDTH / 2 - layout.GRID.centre[0], 2)),
        Text("Ta main", (22, 324), 20, WHITE, align="start"),
        layout.hand(game, s.hand, Box(10, 338, WIDTH - 20, 134)),
    )
    return replace(drawn, description=f"{layout.in_words(game, s.table)} Ta main : {game.named(s.hand)}.")


def _suits(s: Position) -> bool:
    """Whether the hand may be shown, and there is enough on the table and in it to think about."""
    return HIDDEN not in s.hand and len(s.hand) >= 4 and len(s.table) >= 2


def _opener(game: Rules) -> str:
    return f"le {game.number(ROWS['coeur'][VALET]) or 'valet'}"


def _met_by(year: str) -> Condition:
    """Whether that year knows the numbers on the table's cards."""
    return lambda game: not game.counting or LEVELS.index(game.counting.year) <= LEVELS.index(year)


@about_position(CE1, "comparer-nombres", when=lambda game: not game.counting)
def playable_cards(game: Rules, s: Position, rng: Random) -> Question | None:
    if not _suits(s) or not 0 < len(s.playable) < len(s.hand):
        return None
    rule = f"Une rangée commence par {_opener(game)}, puis chaque carte se pose juste à côté d'une autre."
    if game.counting:
        step = game.counting.written_step
        rule = f"Une rangée commence par le nombre de la colonne jaune. À chaque carte, on ajoute ou on enlève {step}."
    return PickQuestion(
        "Touche toutes les cartes que tu peux poser tout de suite, sans en poser une autre avant.",
        right=[s.playable],
        nudge=f"Cherche la place de chaque carte. {rule}",
        explanation=f"{rule} Tu peux donc poser {game.named(s.playable)}.",
        picture=picture(game, s),
    )


@about_position(CE2, "denombrer", when=_met_by(CE2))
def cards_before(game: Rules, s: Position, rng: Random) -> Question | None:
    if not _suits(s) or not (waiting := [card for card in s.hand if awaited(card, s.table)]):
        return None
    card = rng.choice(waiting)
    missing = awaited(card, s.table)
    return NumberQuestion(
        f"Combien de cartes doivent encore être posées avant {game.name(card)} ?",
        value=len(missing),
        nudge="Trouve la place de cette carte. Compte les places vides avant elle, en partant de la colonne jaune.",
        explanation=f"Il faut d'abord {game.named(missing)} : cela fait {count(len(missing), 'carte')}.",
        picture=picture(game, s),
    )


def _sharing(rng: Random, question: str, nudge: str, *, remainder: bool) -> Question:
    pack, players = rng.choice(PACKS), rng.randint(3, len(SIDES))
    each, left = divmod(pack, players)
    drawn = felt(WIDTH, 230).plus(
        (Group(face(HIDDEN), (280 - 2 * depth, 88 - 2 * depth)) for depth in range(5)),
        Text(f"{pack} cartes", (340, 84), 30, WHITE, bold=True, align="start"),
        *(
            name_plate(side, Box.around((x, 186), 104, PLATE_HEIGHT), playing=False)
            for side, x in zip(SIDES, row(players, WIDTH / 2, WIDTH, gap=33), strict=False)
        ),
    )
    return NumberQuestion(
        f"On distribue {pack} cartes à {players} joueurs. Tous en reçoivent autant, et le plus possible. {question}",
        value=left if remainder else each,
        nudge=f"Cherche dans la table de {players} le résultat le plus proche de {pack}, sans le dépasser. {nudge}",
        explanation=f"{players} × {each} = {pack - left}, et {pack} − {pack - left} = {left}. "
        f"Chacun reçoit {each} cartes, et "
        + (f"il en reste {left} pour la pioche." if left else "il n'en reste aucune."),
        picture=replace(drawn, description=f"Un paquet de {pack} cartes et {players} joueurs."),
    )


@standalone(CE2, "division", slate=True)
def cards_each(rng: Random) -> Question:
    nudge = "Combien de tours de table cela fait-il ?"
    return _sharing(rng, "Combien de cartes chacun reçoit-il ?", nudge, remainder=False)


@standalone(CE2, "division", slate=True)
def cards_left(rng: Random) -> Question:
    nudge = "Combien de cartes n'a-t-on pas données ?"
    return _sharing(rng, "Combien de cartes reste-t-il pour la pioche ?", nudge, remainder=True)


@about_position(CM2, "optimisation", when=_met_by(CM2), debate=RULE)
def longest_turn(game: Rules, s: Position, rng: Random) -> Question | None:
    if not _suits(s) or len(cards := run(s.hand, s.table)) == len(s.playable):
        return None
    by_row = [list(same) for _, same in groupby(cards, suit)]
    return NumberQuestion(
        "Tu poses une seule carte par tour. Si les autres ne posent rien, combien de cartes pourras-tu poser en tout ?"
        if game.max_cards_per_turn == 1
        else "Tu as le droit de poser plusieurs cartes à la suite. Combien peux-tu en poser, au maximum ?",
        value=len(cards),
        nudge="Regarde les rangées une par une. Une carte que tu poses peut ouvrir la place à une autre de ta main.",
        explanation=f"Tu poses {', puis '.join(map(game.named, by_row))}. "
        f"Cela fait {worked_sum(map(len, by_row))} cartes.",
        picture=picture(game, s),
    )


@about_position(SIXIEME, "justifier", debate=RULE)
def best_block(game: Rules, s: Position, rng: Random) -> Question | None:
    blocked = {card: len(held_back(card, s.hand)) for card in s.playable} if _suits(s) else {}
    if len(set(blocked.values())) < 2:
        return None
    most = max(blocked.values())
    tally = " ; ".join(f"{game.name(card)} en bloque {n}" for card, n in blocked.items())
    return PickQuestion(
        "Tant que tu gardes une carte, celles qui viennent après elle sont bloquées. Parmi les cartes que tu peux "
        "poser tout de suite, laquelle bloque le plus de cartes qui ne sont pas à toi ?",
        right=any_of(card for card, n in blocked.items() if n == most),
        needs=1,
        nudge="Compte les places jusqu'au bout de la rangée, sans celles de tes propres cartes. "
        "Une carte de la colonne jaune bloque les deux côtés.",
        explanation=f"Comptons les cartes qui ne sont pas à toi : {tally}.",
        picture=picture(game, s),
    )


def _playable_under(name: str, counting: Counting) -> Kind:
    return playable_cards.again(
        f"playable_{name}", counting.year, counting.objective, lambda game: game.counting is counting
    )


_ON_THE_TABLE = (playable_cards, *(_playable_under(*each) for each in COUNTINGS.items()), cards_before)
_ALL = (*_ON_THE_TABLE, *calculations.KINDS, cards_each, cards_left, longest_turn, best_block)
KINDS = tuple(sorted(_ALL, key=lambda kind: LEVELS.index(kind.level)))
