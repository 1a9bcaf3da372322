"""Exchanges that keep a total, and simple chances."""

from collections.abc import Iterator, Sequence
from random import Random

from jeux.drawing.dice import die, tokens
from jeux.drawing.marks import badge
from jeux.drawing.networks import plank
from jeux.engine.chances import FACES
from jeux.engine.french import addition, count, listed, worked_sum
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, Question
from jeux.engine.scene import Box, Item, Scene, Text
from jeux.engine.sides import SIDES, Side
from jeux.familles.adresse.bouchon.rules import Position, Rules
from jeux.familles.adresse.bouchon.scene import cork, pot

WIDTH = 480


def table_top(height: float, description: str) -> Scene:
    return Scene(WIDTH, height, description=description).plus(plank(Box(0, 0, WIDTH, height)))


def _players(sides: Sequence[Side], captions: Sequence[str]) -> Iterator[Item]:
    for index, (side, caption) in enumerate(zip(sides, captions, strict=True)):
        x = WIDTH * (index + 0.5) / len(sides) * 0.94 + WIDTH * 0.03
        yield badge(side, (x, 48), 2)
        yield Text(side.name, (x, 90), 19, bold=True)
        yield Text(caption, (x, 128), 30, bold=True)


@about_position(CE1)
def after_a_catch(game: Rules, s: Position, rng: Random) -> Question | None:
    purse, corks = s.purses[s.thrower], rng.randint(2, 5)
    if not 5 <= purse <= 50:
        return None
    side = game.side(s.thrower)
    others = [other for other in SIDES if other != side][:corks]
    return NumberQuestion(
        f"{side.name} a {count(purse, 'jeton')}. Imagine qu'il attrape {corks} bouchons d'un coup. "
        "Combien aura-t-il de jetons ?",
        value=purse + corks,
        nudge="Chaque bouchon attrapé rapporte un jeton.",
        explanation=f"Un jeton par bouchon : {worked_sum((purse, corks))}.",
        picture=table_top(200, f"{purse} jetons, et {corks} bouchons sous le pot.").plus(
            tokens(purse, (36, 50), 9.5),
            (cork(other, (365 + 25 * (n - (corks - 1) / 2), 128), 0.8) for n, other in enumerate(others)),
            pot(side, (365, 100), 2.3, upturned=True),
        ),
    )


@standalone(CE2)
def cost_of_mistakes(rng: Random) -> Question:
    players, mistakes = rng.randint(3, 6), rng.randint(2, 5)
    return NumberQuestion(
        f"Vous êtes {players} joueurs. À chaque erreur, tu donnes un jeton à chacun des autres. "
        f"Tu fais {mistakes} erreurs. Combien de jetons donnes-tu en tout ?",
        value=mistakes * (players - 1),
        nudge="Tu ne te donnes rien à toi-même. Combien de jetons te coûte une seule erreur ?",
        explanation=f"Il y a {players - 1} autres joueurs, donc une erreur coûte {players - 1} jetons. "
        f"{mistakes} × {players - 1} = {mistakes * (players - 1)}.",
        picture=table_top(160, f"{players} joueurs.").plus(_players(SIDES[:players], ["Toi"] + [""] * (players - 1))),
    )


@about_position(CM1)
def last_purse(game: Rules, s: Position, rng: Random) -> Question | None:
    if len(set(s.purses)) == 1:
        return None
    hidden, total = rng.randrange(game.players), game.players * game.tokens
    sides = [game.side(seat) for seat in range(game.players)]
    known = [purse for seat, purse in enumerate(s.purses) if seat != hidden]
    captions = ["?" if seat == hidden else str(purse) for seat, purse in enumerate(s.purses)]
    words = listed(f"{side.name} : {caption}" for side, caption in zip(sides, captions, strict=True))
    others = f"({addition(known)})" if len(known) > 1 else known[0]
    return NumberQuestion(
        f"Au départ, les {game.players} joueurs avaient {game.tokens} jetons chacun. "
        f"Combien {sides[hidden].name} en a-t-il maintenant ?",
        value=s.purses[hidden],
        nudge="Les jetons changent de main, mais leur total ne change jamais. Calcule ce total.",
        explanation=f"Il y a toujours {game.players} × {game.tokens} = {total} jetons. "
        f"{total} − {others} = {s.purses[hidden]}.",
        picture=table_top(160, f"Jetons. {words}.").plus(_players(sides, captions)),
    )


def _expected_signals(rng: Random, throws: int, rule: str, faces: Sequence[int]) -> Question:
    expected = throws * len(faces) // 6
    return NumberQuestion(
        f"Le signal est {rule}. On lance le dé {throws} fois. Combien de signaux peut-on prévoir, en moyenne ?",
        value=expected,
        nudge="Sur 6 faces, combien donnent le signal ? Combien de fois 6 lancers y a-t-il ?",
        explanation=f"Le signal sort sur {len(faces)} faces parmi 6 : {listed(faces)}. Chaque face sort en moyenne "
        f"{throws} ÷ 6 = {throws // 6} fois, et {len(faces)} × {throws // 6} = {expected}. En vrai, ce sera "
        "souvent un peu plus ou un peu moins.",
        picture=table_top(120, "Les six faces du dé.").plus(die(face, (72 * face - 12, 60), 58) for face in FACES),
    )


@standalone(CM2)
def usual_signals(rng: Random) -> Question:
    return _expected_signals(rng, 6 * rng.randint(2, 10), "1 ou 6", (1, 6))


@standalone(SIXIEME)
def other_signals(rng: Random) -> Question:
    rules = {
        "un nombre pair": [face for face in FACES if face % 2 == 0],
        "un multiple de 3": [face for face in FACES if face % 3 == 0],
        "un diviseur de 6": [face for face in FACES if 6 % face == 0],
        "un diviseur de 12": [face for face in FACES if 12 % face == 0],
    }
    return _expected_signals(rng, 30 * rng.randint(1, 8), *rng.choice(list(rules.items())))


KINDS = (after_a_catch, cost_of_mistakes, last_purse, usual_signals, other_signals)
