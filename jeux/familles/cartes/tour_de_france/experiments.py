"""Whether holding cards back pays, what a deal brings, and how long a match lasts."""

from fractions import Fraction
from random import Random

from jeux.engine.chances import dealt
from jeux.engine.experiment import Classes, Experiment
from jeux.engine.game import CHANCE, Budget
from jeux.familles.cartes.tour_de_france.rows import CARDS, ROWS, playable
from jeux.familles.cartes.tour_de_france.rules import Rules
from jeux.search.trials import how_long


def of(game: Rules) -> list[Experiment]:
    return [_patience(game), _valets(game), _length(game)]


def _patience(game: Rules) -> Experiment:
    """The patient player's seat is drawn by lot. The bars go round the table from there."""

    def trial(rng: Random) -> int:
        s, patient = game.start(), rng.randrange(game.players)
        while not game.is_over(s):
            if s.turn == CHANCE:
                move = rng.choice(game.moves(s))
            else:
                move = game.opponent(game.seen_by(s, s.turn), 3 if s.turn == patient else 1, rng, Budget())
            s = game.play(s, move)
        return (game.outcome(s).winners[0] - patient) % game.players

    alone = game.players == 2
    hasty = ["Le pressé"] if alone else [f"Pressé {n}" for n in range(1, game.players)]
    return Experiment(
        "Patient ou pressé ?",
        "Le patient garde les cartes qui bloquent les autres. "
        f"{'Le pressé pose' if alone else 'Chaque pressé pose'} ses cartes dès qu'il le peut. "
        "Qui gagnera le plus souvent ?",
        ("Le patient", *hasty),
        trial,
        axis="Gagnant",
        moral="Une carte posée ouvre la route aux autres ; une carte gardée bloque toutes celles qui la suivent.",
    )


def _valets(game: Rules) -> Experiment:
    size, valets = game.hand_size, len(ROWS)
    counts, called = range(valets + 1), "11" if game.numbers else "valets"
    none = f"aucun {called.removesuffix('s')}"
    if game.counting:
        called, none = "cartes de départ", "aucune carte de départ"

    def trial(rng: Random) -> int:
        return len(playable(tuple(rng.sample(CARDS, size)), ()))

    def exact() -> list[Fraction]:
        return [dealt(n, size, valets, len(CARDS)) for n in counts]

    return Experiment(
        f"Les {called}",
        f"On te donne {size} cartes. Combien de {called} auras-tu, le plus souvent ?",
        tuple(map(str, counts)),
        trial,
        axis=f"Nombre de {called}",
        unit="donne",
        moral=f"Sans {none} en main, le premier joueur ne peut rien poser.",
        exact=exact,
    )


def _length(game: Rules) -> Experiment:
    if game.max_cards_per_turn:
        classes, moral = Classes(range(24, 42, 2)), "Avec une seule carte par tour, les rangées avancent lentement."
    else:
        starts = range(game.players + 1, 24, 1 if game.players <= 4 else 2)[:9]
        classes, moral = Classes(starts), "Quand chacun pose tout ce qu'il peut, la partie va très vite."
    return how_long(
        game,
        1,
        turns="tours",
        is_turn=lambda s, move: s.turn != CHANCE and not s.has_laid,
        classes=classes,
        moral=moral,
    )
