"""The computer, whose level is the size of its vocabulary, and the hints."""

from random import Random

from jeux.engine.computer import Strategy
from jeux.engine.french import count
from jeux.engine.game import Budget, Hint, Move
from jeux.engine.typed import END
from jeux.familles.devinettes.lettris.rules import PASS, Position, Rules

VOCABULARY = {1: 0.4, 2: 0.7, 3: 1}  # the share of a grid's everyday words that a level knows


def reply(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    """The shortest word that it knows; above level 1, the shortest of those that score most.

    What it knows follows from the letters, and so holds for the whole grid.
    """
    trails = game.goal(s.grid.letters)
    share = VOCABULARY[level] if game.players > 1 else 1
    known = Random(s.grid.letters).sample(list(trails), len(trails))[: round(share * len(trails))]
    if not (unsaid := [word for word in game.missing(s.grid) if word in known]):
        return (PASS,)
    return (*trails[max(unsaid, key=game.points) if level > 1 else unsaid[0]], END)


def hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    """About the easiest of the words that score most: where it starts, how it goes on, then the word."""
    if not (missing := game.missing(s.grid)):
        advice = "Tous les mots courants sont trouvés. Cherche un mot rare, ou passe."
        return [Hint(advice, (PASS,), proved=True, move=(PASS,))]
    word = max(missing, key=game.points)
    trail, half = game.goal(s.grid.letters)[word], len(word) // 2 + 1
    start = Hint(f"Un mot de {count(len(word), 'lettre')} commence par ce {word[0].upper()}.", trail[:1], proved=True)
    sequel = Hint(f"Ce mot de {len(word)} lettres commence par {word[:half].upper()}…", trail[:half], proved=True)
    whole = Hint(f"Trace {game.named(word)}, puis touche « Valider ».", trail, proved=True, move=(*trail, END))
    return [start, sequel, whole] if half < len(word) else [start, whole]


COMPUTER = Strategy(reply, hints)
