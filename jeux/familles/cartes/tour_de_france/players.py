"""The computer and the hints. Both look at one hand and the table, and at nothing else."""

from random import Random

from jeux.engine.computer import Strategy
from jeux.engine.game import Budget, Hint, Move
from jeux.engine.typed import END
from jeux.familles.cartes.tour_de_france.rows import BEFORE, BEHIND, held_back, run
from jeux.familles.cartes.tour_de_france.rules import PASS, Position, Rules


def reply(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    if not s.playable:
        return game.moves(s)[0]
    if level == 1 or _goes_out(game, s):
        return (rng.choice(s.playable) if game.max_cards_per_turn else run(s.hand, s.table)[0],)
    if s.has_laid:
        return (END,)
    return (rng.choice(s.playable) if level == 2 else _shrewdest(game, s),)


def _goes_out(game: Rules, s: Position) -> bool:
    return len(s.hand) == 1 if game.max_cards_per_turn else len(run(s.hand, s.table)) == len(s.hand)


def _leads_to(s: Position, card: str) -> list[str]:
    """The hand's own cards behind this one that wait for somebody else's too."""
    free = run(s.hand, s.table)
    return [later for later in BEHIND[card] if later in s.hand and later not in free]


def _frees(s: Position, card: str) -> list[str]:
    """The cards that others could lay as soon as this one is down."""
    return [later for later in held_back(card, s.hand) if BEFORE[later][-1] == card]


def _shrewdest(game: Rules, s: Position) -> str:
    card = min(
        s.playable, key=lambda card: (-len(_leads_to(s, card)), len(_frees(s, card)), len(held_back(card, s.hand)))
    )
    helps_only_others = _frees(s, card) and not _leads_to(s, card)
    return PASS if helps_only_others and s.passes[s.turn] else card


def hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    move, cards = reply(game, s, 3, rng, budget), s.playable
    if not cards:
        way_out = "touche « J'ai fini »" if s.has_laid else "pioche" if s.stock else "touche « Je ne peux pas »"
        return [Hint(f"Aucune de tes cartes ne peut être posée : {way_out}.", move, proved=True, move=move)]
    proved = _goes_out(game, s) or len(game.moves(s)) == 1
    return [
        Hint(f"Tu as le droit de poser {game.named(cards)}.", tuple(cards), proved=True),
        Hint(_advice(game, s, move[0]), move, proved=proved, move=move),
    ]


def _advice(game: Rules, s: Position, pick: str) -> str:
    if pick == END:
        return "Touche « J'ai fini » : les cartes que tu gardes te permettront de jouer aux prochains tours."
    if pick == PASS:
        return "Passe : ce que tu peux poser n'aiderait que les autres."
    if _goes_out(game, s):
        why = "tu peux vider ta main et gagner tout de suite"
    elif len(game.moves(s)) == 1:
        why = "tu n'as pas le choix"
    elif own := _leads_to(s, pick):
        why = f"plus loin dans cette rangée, tu as {game.named(own)} à placer"
    elif _frees(s, pick):
        why = "tu dois jouer, et c'est la carte qui aide le moins les autres"
    else:
        why = "cela n'ouvre aucune place aux autres"
    return f"Pose {game.name(pick)} : {why}."


COMPUTER = Strategy(reply, hints, usual_level=1)
