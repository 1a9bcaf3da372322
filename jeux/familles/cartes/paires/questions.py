"""Two criteria at once, doubles, grid references and a first chance.

A question stays on screen while the match goes on, so none shows a card where it lies on the pupil's table.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from random import Random

from jeux.drawing.marks import ring
from jeux.drawing.seats import PLATE_HEIGHT, PLATE_WIDTH, felt, name_plate
from jeux.drawing.theme import GOLD, WHITE, WIDTH
from jeux.engine.cards import SHORT_PACK, is_red, rank, spoken
from jeux.engine.french import count, listed, number, sentence
from jeux.engine.game import HIDDEN
from jeux.engine.kinds import about_position, about_rules, standalone
from jeux.engine.question import (
    CE1,
    CM1,
    CM2,
    LEVELS,
    SIXIEME,
    FractionQuestion,
    NumberQuestion,
    PickQuestion,
    Question,
    any_of,
)
from jeux.engine.scene import Box, Scene, Target, Text
from jeux.familles.cartes.paires import calculations, rules, scene
from jeux.familles.cartes.paires.rules import PARTNER, Position, Rules, pair_name
from jeux.familles.cartes.paires.scene import Spread

ROW_HEIGHT = 100
MOST_PAIRS = 12  # in a picture of three rows
CHANCES = (
    "C’est impossible",
    "Moins d’une chance sur deux",
    "Une chance sur deux",
    "Plus d’une chance sur deux",
    "C’est certain",
)


def _spread_out(cards: Sequence[str], description: str, texts: Mapping[str, str] | None = None) -> Scene:
    rows = -(-len(cards) // 8)
    spread = Spread(-(-len(cards) // rows), rows, Box(16, 16, WIDTH - 32, rows * ROW_HEIGHT), texts)
    drawn = felt(WIDTH, 32 + rows * ROW_HEIGHT).plus(spread.card(*each) for each in enumerate(cards))
    return replace(drawn, description=description)


@standalone(CE1, "justifier", when=lambda game: not game.written)
def partner(rng: Random) -> Question:
    card = rng.choice(SHORT_PACK)
    other_colour = [each for each in SHORT_PACK if rank(each) == rank(card) and is_red(each) != is_red(card)]
    other_rank = [each for each in SHORT_PACK if rank(each) != rank(card) and is_red(each) == is_red(card)]
    offered = rng.sample([PARTNER[card], *other_colour, *rng.sample(other_rank, 3)], 6)
    model, spread = Spread(1, 1, Box(0, 16, WIDTH, 124)), Spread(6, 1, Box(16, 156, WIDTH - 32, 124))
    drawn = felt(WIDTH, 296).plus(model.card(0, card), ring(model.box(0), GOLD))
    for place, each in enumerate(offered):
        drawn = drawn.plus(spread.card(place, each), Target(each, sentence(spoken(each)), spread.box(place)))
    return PickQuestion(
        f"Touche la carte qui fait une paire avec {spoken(card)}.",
        on_paper=f"Entoure la carte qui fait une paire avec {spoken(card)}. "
        "Cœur et carreau sont rouges. Trèfle et pique sont noirs.",
        right=any_of([PARTNER[card]]),
        needs=1,
        nudge="Il faut la même valeur, et aussi la même couleur : rouge ou noir.",
        explanation=f"{sentence(spoken(card))} et {spoken(PARTNER[card])} sont {pair_name(card)}.",
        picture=replace(drawn, description=f"En haut, {spoken(card)}. Dessous, {listed(map(spoken, offered))}."),
    )


@about_rules(CE1, "doubles-moities", slate=True)
def double(game: Rules, rng: Random) -> Question:
    pairs = rng.randint(3, game.size)
    card = rng.choice(SHORT_PACK)
    picture = _spread_out((card, PARTNER[card]), f"Une paire : {pair_name(card)}.")
    return NumberQuestion(
        f"Voici une paire de cartes. Tu as gagné {pairs} paires. Combien de cartes as-tu en tout ?",
        value=2 * pairs,
        nudge=f"Chaque paire a 2 cartes. Cherche le double de {pairs}.",
        explanation=f"{pairs} + {pairs} = {2 * pairs} : le double de {pairs} est {2 * pairs}.",
        picture=_spread_out([HIDDEN] * 2, "Deux cartes, vues de dos.") if game.written else picture,
    )


@about_position(CE1, "deplacements")
def reference(game: Rules, s: Position, rng: Random) -> Question | None:
    if len(s.face_down) < 4:
        return None
    name = game.places[rng.choice(s.face_down)]
    letter, row = name[0].upper(), name[1]
    spread = Spread(game.columns, game.rows, scene.SPREAD)
    drawn = felt(WIDTH, 428).plus(spread.headings(), scene.cards(game, s._replace(up=()), spread, {}))
    return PickQuestion(
        f"Touche la carte qui est en {letter}{row}.",
        right=any_of([name]),
        needs=1,
        nudge="La lettre donne la colonne, et le nombre donne la ligne.",
        explanation=f"{letter}{row} est au croisement de la colonne {letter} et de la ligne {row}.",
        picture=replace(drawn, description=f"Des cartes cachées, en {game.rows} lignes et {game.columns} colonnes."),
    )


@about_rules(CM1, "problemes-etapes", when=lambda game: game.players != 2)
def pairs_found(game: Rules, rng: Random) -> Question:
    found = rng.randint(2, game.size - 1)
    cards, left = 2 * game.size, 2 * (game.size - found)
    return NumberQuestion(
        f"Au départ, il y avait {cards} cartes. Voici celles qui restent. Combien de paires a-t-on déjà trouvées ?",
        value=found,
        nudge="Cherche d'abord combien de cartes sont parties. Il en faut 2 pour une paire.",
        explanation=f"Il reste {left} cartes : {cards} − {left} = {2 * found} sont parties. "
        f"Cela fait {2 * found} ÷ 2 = {found} paires.",
        picture=_spread_out([HIDDEN] * left, f"{left} cartes cachées."),
    )


@about_position(CM1, "problemes-etapes", when=lambda game: game.players == 2)
def sure_to_win(game: Rules, s: Position, rng: Random) -> Question | None:
    won, half = game.won(s), game.size // 2
    if not any(won) or max(won) >= half:
        return None
    name, mine = game.side(s.turn).name, won[s.turn]
    drawn, tally = felt(WIDTH, 130), []
    for seat, pairs in enumerate(won):
        x = WIDTH * (1 + 2 * game.occupant(seat)) / 4
        drawn = drawn.plus(
            name_plate(game.side(seat), Box.around((x, 40), PLATE_WIDTH, PLATE_HEIGHT), playing=seat == s.turn),
            Text(count(pairs, "paire"), (x, 88), 34, WHITE, bold=True),
        )
        tally.append(f"{game.side(seat).name} a {count(pairs, 'paire')}")
    return NumberQuestion(
        f"On joue à deux, avec {game.size} paires en tout. {listed(tally)}. "
        f"Combien de paires {name} doit-il encore prendre, au moins, pour être sûr de gagner, sans égalité ?",
        value=half + 1 - mine,
        nudge="Pour être sûr de gagner, il faut plus de la moitié des paires.",
        explanation=f"La moitié de {game.size} est {number(Fraction(game.size, 2))} : il faut donc {half + 1} paires. "
        f"{name} en a {mine}, et {half + 1} − {mine} = {half + 1 - mine}.",
        picture=replace(drawn, description=f"{listed(tally)}."),
    )


@standalone(CM1, "hasard", slate=True)
def red_or_black(rng: Random) -> Question:
    size, wants_red, verdict = rng.choice((6, 8)), rng.choice((True, False)), rng.randrange(len(CHANCES))
    half, colour = size // 2, "rouge" if wants_red else "noire"
    good = (0, rng.randint(1, half - 1), half, rng.randint(half + 1, size - 1), size)[verdict]
    cards = rng.sample([card for card in SHORT_PACK if is_red(card) == wants_red], good)
    cards += rng.sample([card for card in SHORT_PACK if is_red(card) != wants_red], size - good)
    rng.shuffle(cards)
    tally = f"Il y a {count(good, f'carte {colour}')} parmi les {size}, et la moitié de {size} est {half}."
    verdict_said = CHANCES[verdict] if good in (0, size) else f"Tu as donc {CHANCES[verdict].lower()}"
    tally = {0: f"Aucune carte n'est {colour}.", size: f"Toutes les cartes sont {colour}s."}.get(good, tally)
    return PickQuestion(
        f"On cache ces {size} cartes, on les mélange, puis tu en retournes une. "
        f"Quelles sont tes chances de voir une carte {colour} ? Choisis la réponse la plus précise.",
        on_paper=f"On cache ces {size} cartes, on les mélange, puis tu en retournes une. "
        f"Quelles sont tes chances de voir {'un cœur ou un carreau' if wants_red else 'un trèfle ou un pique'} ? "
        "Choisis la réponse la plus précise.",
        right=any_of([CHANCES[verdict]]),
        needs=1,
        choices=CHANCES,
        nudge="Compte les cartes qui conviennent, puis compare avec la moitié des cartes.",
        explanation=f"{tally} {verdict_said}.",
        picture=_spread_out(cards, f"{sentence(listed(map(spoken, cards)))}."),
    )


@about_rules(CM2, "justifier", debate="Les cartes vont par paires : chacune va avec une seule autre carte de la table.")
def sure_of_a_pair(game: Rules, rng: Random) -> Question:
    pairs = rng.randint(3, min(game.size, MOST_PAIRS))
    return NumberQuestion(
        f"Il reste {2 * pairs} cartes. Tu les retournes une à une, en les laissant visibles. "
        "Combien faut-il en retourner, au moins, pour être sûr de voir une paire, même sans aucune chance ?",
        value=pairs + 1,
        nudge="Combien y a-t-il de paires ? Imagine que tu retournes d'abord une seule carte de chacune.",
        explanation=f"{2 * pairs} cartes font {pairs} paires. Au pire, les {pairs} premières cartes viennent toutes "
        f"de paires différentes. La suivante en complète forcément une : {pairs} + 1 = {pairs + 1}.",
        picture=_spread_out([HIDDEN] * 2 * pairs, f"{2 * pairs} cartes cachées."),
    )


@about_rules(SIXIEME, "probabilites", slate=True)
def lucky_try(game: Rules, rng: Random) -> Question:
    size, card = 2 * rng.randint(3, min(game.size, MOST_PAIRS)), rng.choice(game.pack)
    cards = rng.sample([card, *[HIDDEN] * (size - 1)], size)
    return FractionQuestion(
        f"Ces {size} cartes vont par paires. Tu en as retourné une, et tu en retournes une autre au hasard. "
        "Quelle est la probabilité de faire une paire ? Réponds par une fraction.",
        part=1,
        whole=size - 1,
        nudge="Combien de cartes sont encore cachées ? Combien d'entre elles vont avec la tienne ?",
        explanation=f"{size} − 1 = {size - 1} cartes sont cachées, et une seule convient, "
        f"{game.name(rules.partner(card))}. Tu as 1 chance sur {size - 1}.",
        picture=_spread_out(cards, f"{size} cartes, dont une seule est visible : {game.name(card)}.", game.texts),
    )


_ON_THE_TABLE = (partner, double, reference, pairs_found, sure_to_win, red_or_black, sure_of_a_pair, lucky_try)
KINDS = tuple(sorted((*calculations.KINDS, *_ON_THE_TABLE), key=lambda kind: LEVELS.index(kind.level)))
