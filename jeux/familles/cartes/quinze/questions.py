"""Running sums, complements and decompositions, each from a position of a real match."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from random import Random

from jeux.engine.cards import PACK, Cards, spoken
from jeux.engine.french import count, listed, worked_sum
from jeux.engine.game import HIDDEN
from jeux.engine.kinds import Kind, about_position
from jeux.engine.question import CE1, CE2, CM2, SIXIEME, FractionQuestion, PickQuestion, Question, any_of
from jeux.familles.cartes.quinze import methods, slips
from jeux.familles.cartes.quinze.decks import DECKS, USUAL, value, values
from jeux.familles.cartes.quinze.pictures import picture
from jeux.familles.cartes.quinze.rules import Position, Rules
from jeux.familles.cartes.quinze.slips import COURTS, COURTS_MISREAD, MISREADINGS

HIGHEST = DECKS[USUAL].highest
LARGEST_HAND = 10
RULE = (
    f"Chacun pose une carte et ajoute sa valeur au total. Celui qui atteint pile le total visé ramasse tout. {COURTS}"
)


def _is_usual(game: Rules) -> bool:
    return game.is_usual


def _hand(s: Position) -> Cards:
    """The hand of the seat to play, if it may be shown and fits a picture."""
    return s.hand if HIDDEN not in s.hand and 3 <= len(s.hand) <= LARGEST_HAND else ()


def _completing(game: Rules, s: Position) -> list[str]:
    return [card for card in _hand(s) if value(card) == game.missing(s)] if s.table else []


def _on_the_table(game: Rules, s: Position) -> str:
    return f"Sur la table, il y a {methods.in_one_line(game.notation, values(s.table))}."


def _courts(game: Rules) -> str:
    return f" {COURTS}" * game.is_usual


def _room(game: Rules, s: Position, worth: Callable[[str], int]) -> int:
    """What is missing, for a pupil who gives the cards that worth."""
    return game.goal - sum(map(worth, s.table))


@about_position(CE1, "tables-addition", when=_is_usual, slate=True)
def total(game: Rules, s: Position, rng: Random) -> Question | None:
    if not 2 <= len(s.table) <= (5 if game.is_usual else 3):
        return None
    notation, terms = game.notation, values(s.table)
    near = dict.fromkeys((s.total - 1, s.total + 1), slips.RECOUNTED) if game.is_usual else {}
    question = notation.question(
        "Quel est le total de ces cartes ?",
        s.total,
        nudge=f"Ajoute les cartes une par une. {COURTS}" if game.is_usual else methods.sum_nudge(notation),
        slips=near | dict.fromkeys(slips.misread_totals(s.table), COURTS_MISREAD),
        explanation=methods.summed(notation, terms),
        picture=picture(notation, s.table),
    )
    return question if game.is_usual else replace(question, slips=slips.of_sum(notation, terms))


@about_position(CE1, "complements", when=_is_usual)
def completing_card(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (cards := _completing(game, s)) or len(cards) == len(s.hand):
        return None
    notation, missing, goal = game.notation, game.missing(s), game.written_goal
    if game.is_usual:
        wrong = {card: slips.exactly(notation, game.goal) for card in s.hand if value(card) == missing - 1}
        wrong |= {
            card: COURTS_MISREAD for worth in MISREADINGS for card in s.hand if worth(card) == _room(game, s, worth)
        }
    else:
        known = slips.of_complement(notation, s.total, game.goal)
        wrong = {card: nudge for card in s.hand if (nudge := known.get(notation.value(value(card))))}
    return PickQuestion(
        f"Quelle carte de ta main permet de faire {goal} ? Touche-la.",
        right=any_of(cards),
        needs=1,
        nudge=f"Calcule d'abord le total de la table. Puis compte ce qui manque pour aller à {goal}.",
        slips={card: nudge for card, nudge in wrong.items() if card not in cards},
        explanation=f"{_on_the_table(game, s)} Et {notation.worked_sum((s.total, missing))} : "
        f"il faut une carte qui vaut {notation.written(missing)}.",
        picture=picture(notation, s.table, s.hand),
    )


@about_position(CE1, "complements", when=_is_usual, slate=True)
def complement(game: Rules, s: Position, rng: Random) -> Question | None:
    if not s.table:
        return None
    notation, missing = game.notation, game.missing(s)
    text = (
        f"Sur la table, le total est {notation.written(s.total)}. Combien manque-t-il pour faire {game.written_goal} ?"
    )
    question = notation.question(
        text,
        missing,
        nudge=methods.complement_nudge(notation, game.goal),
        explanation=methods.completed(notation, s.total, game.goal),
        picture=picture(notation, s.table),
    )
    known = slips.of_complement(notation, s.total, game.goal)
    if game.is_usual:
        known[Fraction(missing - 1)] = slips.exactly(notation, game.goal)
        known[Fraction(missing + 1)] = f"Tu es tout près. Ton premier pas va de {s.total} à {s.total + 1}."
    return replace(question, slips=known)


@about_position(CE1, "complements", when=_is_usual, slate=True)
def face_down(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (cards := _completing(game, s)) or not 2 <= len(s.table) <= (6 if game.is_usual else 3):
        return None
    notation, taken = game.notation, (*s.table, cards[0])
    secret = rng.choice(taken)
    shown = tuple(card for card in taken if card != secret)
    seen = sum(values(shown))
    question = notation.question(
        f"Ensemble, ces cartes font {game.written_goal}. Combien vaut la carte retournée ?",
        value(secret),
        nudge=f"Additionne les cartes que tu vois. Que manque-t-il pour faire {game.written_goal} ?",
        explanation=f"{methods.in_one_line(notation, values(shown))}, et "
        f"{game.written_goal} − {notation.written(seen)} = {notation.written(value(secret))}.",
        picture=picture(notation, tuple(HIDDEN if card == secret else card for card in taken)),
    )
    misread = {
        Fraction(game.goal - wrong): COURTS_MISREAD for wrong in slips.misread_totals(shown) if wrong <= game.goal
    }
    return replace(question, slips=slips.of_complement(notation, seen, game.goal) | misread)


@about_position(CE2, "complements", when=_is_usual)
def playable_cards(game: Rules, s: Position, rng: Random) -> Question | None:
    if not _hand(s) or not 0 < len(cards := game.playable(s)) < len(s.hand):
        return None
    notation, goal, missing = game.notation, game.written_goal, game.notation.written(game.missing(s))
    wrong = {
        tuple(card for card in s.hand if worth(card) <= _room(game, s, worth)): COURTS_MISREAD for worth in MISREADINGS
    }
    wrong[tuple(card for card in cards if value(card) < game.missing(s))] = slips.exactly(notation, game.goal)
    return PickQuestion(
        f"Touche toutes les cartes que tu peux poser sans dépasser {goal}.",
        right=[cards],
        nudge=f"Cherche ce qui manque pour faire {goal}. Une carte qui fait pile {goal} est permise.",
        slips={picks: nudge for picks, nudge in wrong.items() if picks and list(picks) != cards},
        explanation=f"{_on_the_table(game, s)} Il manque {goal} − {notation.written(s.total)} = {missing} : "
        f"tu peux poser les cartes qui valent {missing} ou moins.",
        picture=picture(notation, s.table, s.hand),
    )


@about_position(CE2, "problemes-atypiques", when=_is_usual)
def three_cards(game: Rules, s: Position, rng: Random) -> Question | None:
    def making_it(worth: Callable[[str], int]) -> list[Cards]:
        return [cards for cards in combinations(_hand(s), 3) if sum(map(worth, cards)) == game.goal]

    if not (triples := making_it(value)) or len(s.hand) < min(5, game.hand_size):
        return None
    sums = dict.fromkeys(game.notation.worked_sum(sorted(values(cards), reverse=True)) for cards in triples)
    return PickQuestion(
        f"Choisis trois cartes dont la somme fait {game.written_goal}.",
        on_paper=f"Entoure trois cartes dont la somme fait {game.written_goal}.",
        right=triples,
        needs=3,
        nudge=f"Choisis une grosse carte, puis cherche deux cartes qui la complètent.{_courts(game)}",
        slips={cards: COURTS_MISREAD for worth in MISREADINGS for cards in making_it(worth) if cards not in triples},
        explanation=f"Avec cette main, on peut faire {', ou bien '.join(sums)}.",
        picture=picture(game.notation, hand=s.hand),
    )


def _has_safe_totals(game: Rules) -> bool:
    """Whether two cards can leave more to find than any card is worth."""
    return game.target - 2 > HIGHEST


@about_position(CM2, "justifier", when=lambda game: game.is_usual and _has_safe_totals(game), debate=RULE)
def safe_card(game: Rules, s: Position, rng: Random) -> Question | None:
    if not s.table or not _hand(s) or _completing(game, s):
        return None
    unseen = _unseen(s)
    safe = [card for card in game.playable(s) if game.missing(s) - value(card) not in unseen]
    if not safe or len(safe) == len(game.playable(s)):
        return None
    card = safe[0]
    left = game.missing(s) - value(card)
    why = (
        f"aucune carte ne vaut plus que {HIGHEST}"
        if left > HIGHEST
        else "tu vois déjà toutes les cartes de cette valeur"
    )
    return PickQuestion(
        f"Quelle carte poser pour que le joueur suivant ne puisse pas faire {game.target}, quelle que soit sa main ? "
        "Il peut avoir toutes les cartes que tu ne vois pas ici.",
        right=any_of(safe),
        needs=1,
        nudge="Pour chaque carte, calcule ce qui manquera ensuite. Peut-il avoir une carte de cette valeur ?",
        explanation=f"Avec {spoken(card)}, le total devient {worked_sum((s.total, value(card)))}. "
        f"Il manque alors {left}, et {why}.",
        picture=picture(game.notation, s.table, s.hand),
    )


@about_position(CM2, "hasard", when=lambda game: game.is_usual and not _has_safe_totals(game))
def safest_card(game: Rules, s: Position, rng: Random) -> Question | None:
    if not s.table or not _hand(s) or _completing(game, s):
        return None
    unseen, missing = _unseen(s), game.missing(s)
    risks = {worth: unseen.count(missing - worth) for worth in sorted(values(game.playable(s)))}
    if len(set(risks.values())) < 2:
        return None
    least = min(risks.values())
    cases = (
        f"Si tu ajoutes {worth}, il manque {missing - worth} : {count(risk, 'carte cachée')} de cette valeur."
        for worth, risk in risks.items()
    )
    safest = [card for card in game.playable(s) if risks[value(card)] == least]
    return PickQuestion(
        f"Le jeu compte 52 cartes. Quelle carte poser pour laisser au joueur suivant le moins de chances de faire "
        f"{game.target} ? Il peut avoir toutes les cartes que tu ne vois pas ici.",
        right=any_of(safest),
        needs=1,
        nudge="Pour chaque carte, calcule ce qui manquera. Combien de cartes cachées ont cette valeur ?",
        explanation=f"{' '.join(cases)} Le plus sûr est de poser {listed(map(spoken, safest), 'ou')}.",
        picture=picture(game.notation, s.table, s.hand),
    )


@about_position(SIXIEME, "probabilites", when=_is_usual, debate=RULE)
def unseen_share(game: Rules, s: Position, rng: Random) -> Question | None:
    missing = game.missing(s)
    if not s.table or not _hand(s) or missing not in (unseen := _unseen(s)):
        return None
    in_pack, useful = values(PACK).count(missing), unseen.count(missing)
    return FractionQuestion(
        "Le jeu compte 52 cartes. On tire au hasard une de celles que tu ne vois pas ici. "
        f"Quelle est la probabilité qu'elle fasse monter le total à {game.target} exactement ?",
        part=useful,
        whole=len(unseen),
        nudge="Combien de cartes ne vois-tu pas ? Parmi elles, combien valent exactement ce qui manque ?",
        slips={(part, 52): "Les cartes que tu vois ne peuvent pas être tirées." for part in (useful, in_pack)},
        explanation=f"Il manque {game.target} − {s.total} = {missing}. Le jeu a {in_pack} cartes de cette valeur ; "
        f"il en reste {useful} que tu ne vois pas. Tu vois {count(52 - len(unseen), 'carte')}, donc "
        f"52 − {52 - len(unseen)} = {len(unseen)} sont cachées. La probabilité est {useful}/{len(unseen)}.",
        picture=picture(game.notation, s.table, s.hand),
    )


def _unseen(s: Position) -> list[int]:
    """The values of the cards that the picture does not show."""
    return values(card for card in PACK if card not in s.hand and card not in s.table)


def _with_deck(name: str) -> Iterator[Kind]:
    """The questions of calculation, in the year that suits a deck of number cards."""
    deck = DECKS[name]
    objectives = {
        total: deck.objective or "calcul-mental",
        completing_card: deck.objective or "complements",
        complement: deck.objective or "complements",
        face_down: "complements" if deck.year in (CE1, CE2) else "nombre-inconnu",
        playable_cards: deck.objective or "complements",
        three_cards: deck.objective or "calcul-mental",
    }
    for kind, objective in objectives.items():
        yield kind.again(f"{kind.name}_{name}", deck.year, objective, lambda game: game.amounts == name)


KINDS = (
    *(total, completing_card, complement, face_down),
    *(playable_cards, three_cards),
    *(safe_card, safest_card, unseen_share),
    *(kind for name in DECKS if name != USUAL for kind in _with_deck(name)),
)
