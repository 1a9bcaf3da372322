"""Exchanges that keep a total, and simple chances."""

from collections.abc import Iterator, Sequence
from random import Random

from jeux.drawing.dice import die, tokens
from jeux.drawing.marks import badge
from jeux.engine.chances import FACES
from jeux.engine.french import count, listed, worked_sum
from jeux.engine.kinds import about_position, about_rules
from jeux.engine.question import CE1, CE2, SIXIEME, YEARS, NumberQuestion, Question
from jeux.engine.scene import Item, Text
from jeux.engine.sides import Side
from jeux.familles.adresse.bouchon import signals
from jeux.familles.adresse.bouchon.rules import SIGNALS, Position, Rules
from jeux.familles.adresse.bouchon.scene import cork
from jeux.familles.adresse.bouchon.signals import WIDTH, reaches, table_top


def _players(sides: Sequence[Side], captions: Sequence[str]) -> Iterator[Item]:
    for index, (side, caption) in enumerate(zip(sides, captions, strict=True)):
        x = WIDTH * (index + 0.5) / len(sides) * 0.94 + WIDTH * 0.03
        yield badge(side, (x, 48), 2)
        yield Text(side.name, (x, 90), 19, bold=True)
        yield Text(caption, (x, 128), 30, bold=True)


@about_position(CE1, "problemes-additifs", when=reaches(CE1))
def after_a_catch(game: Rules, s: Position, rng: Random) -> Question | None:
    purse, corks = s.purses[s.thrower], rng.randint(2, 5)
    rivals = [seat for seat in range(game.players) if seat != s.thrower]
    if not 5 <= purse <= 50 or any(s.purses[seat] < corks for seat in rivals):
        return None
    side, caught = game.side(s.thrower), [game.side(rng.choice(rivals)) for _ in range(corks)]
    return NumberQuestion(
        f"{side.name} a {count(purse, 'jeton')}. Imagine que, pendant son tour, il attrape {corks} fois un bouchon. "
        "Combien aura-t-il de jetons ?",
        value=purse + corks,
        nudge="Chaque bouchon attrapé rapporte un jeton.",
        explanation=f"Un jeton par bouchon : {worked_sum((purse, corks))}.",
        picture=table_top(200, f"{purse} jetons, et {corks} bouchons attrapés.").plus(
            tokens(purse, (36, 50), 9.5),
            (cork(rival, (315 + 55 * (n % 3), 72 + 70 * (n // 3)), 1.2) for n, rival in enumerate(caught)),
        ),
    )


@about_rules(CE1, "problemes-multiplicatifs", when=reaches(CE1))
def cost_of_mistakes(game: Rules, rng: Random) -> Question | None:
    rivals, mistakes, rounds = game.players - 1, rng.randint(2, 5), rng.randint(1, game.rounds)
    total = rounds * mistakes * rivals
    if total > game.tokens or rounds == rivals == 1 < game.rounds:
        return None
    spell = f" par tour de table, pendant {rounds} tours" * (rounds > 1)
    to_whom = "chacun des autres" if rivals > 1 else "ton adversaire"
    counted = f"Tu fais {rounds} × {mistakes} = {rounds * mistakes} erreurs. " * (rounds > 1)
    sides = [game.side(seat) for seat in range(game.players)]
    return NumberQuestion(
        f"Vous êtes {game.players} joueurs. À chaque erreur, tu donnes un jeton à {to_whom}. "
        f"Tu fais {mistakes} erreurs{spell}. Combien de jetons donnes-tu en tout ?",
        value=total,
        nudge="Combien d'erreurs fais-tu en tout ? Combien de jetons te coûte une seule erreur ?",
        explanation=f"{counted}Une erreur coûte {count(rivals, 'jeton')} : {rounds * mistakes} × {rivals} = {total}.",
        picture=table_top(160, f"{game.players} joueurs.").plus(_players(sides, ["Toi"] + [""] * rivals)),
    )


@about_position(CE2, "problemes-etapes", when=reaches(CE2))
def last_purse(game: Rules, s: Position, rng: Random) -> Question | None:
    if len(set(s.purses)) == 1:
        return None
    hidden, total = rng.randrange(game.players), game.players * game.tokens
    sides = [game.side(seat) for seat in range(game.players)]
    known = [purse for seat, purse in enumerate(s.purses) if seat != hidden]
    captions = ["?" if seat == hidden else str(purse) for seat, purse in enumerate(s.purses)]
    words = listed(f"{side.name} : {caption}" for side, caption in zip(sides, captions, strict=True))
    others = f"Les autres en ont {worked_sum(known)}. " * (len(known) > 1)
    return NumberQuestion(
        f"Au départ, les {game.players} joueurs avaient {game.tokens} jetons chacun. "
        f"Combien {sides[hidden].name} en a-t-il maintenant ?",
        value=s.purses[hidden],
        nudge="Les jetons changent de main, mais leur total ne change jamais. Calcule ce total.",
        explanation=f"Il y a toujours {game.players} × {game.tokens} = {total} jetons. "
        f"{others}{total} − {sum(known)} = {s.purses[hidden]}.",
        picture=table_top(160, f"Jetons. {words}.").plus(_players(sides, captions)),
    )


def _expected_signals(throws: int, rule: str, faces: Sequence[int]) -> Question:
    expected = throws * len(faces) // 6
    return NumberQuestion(
        f"{rule}. On lance le dé {throws} fois. Environ combien de signaux peut-on prévoir ?",
        value=expected,
        nudge="Sur 6 faces, combien donnent le signal ? Combien de fois 6 lancers y a-t-il ?",
        explanation=f"Le signal sort sur {len(faces)} faces parmi 6 : {listed(faces)}. Chaque face sort environ "
        f"{throws} ÷ 6 = {throws // 6} fois, et {len(faces)} × {throws // 6} = {expected}. En vrai, ce sera "
        "souvent un peu plus ou un peu moins.",
        picture=table_top(120, "Les six faces du dé.").plus(die(face, (72 * face - 12, 60), 58) for face in FACES),
    )


def _expected_sums(game: Rules, times: int) -> Question:
    rolls, hits = len(game.rolls), sum(map(game.is_signal, game.rolls))
    return NumberQuestion(
        f"Le signal est {SIGNALS[game.signal]}. Avec deux dés, il sort environ {hits} fois sur {rolls}. "
        f"On lance les dés {times * rolls} fois. Environ combien de signaux peut-on prévoir ?",
        value=times * hits,
        nudge=f"Combien de fois {rolls} lancers y a-t-il ?",
        explanation=f"{times * rolls} = {times} × {rolls}, et {times} × {hits} = {times * hits}. En vrai, ce "
        "sera souvent un peu plus ou un peu moins.",
        picture=table_top(120, "Deux dés : 3 et 5.").plus(die(3, (200, 60), 58), die(5, (280, 60), 58)),
    )


@about_rules(SIXIEME, "proportionnalite", when=lambda game: not game.deck)
def usual_signals(game: Rules, rng: Random) -> Question:
    times = rng.randint(2, 10)
    if len(game.rolls[0]) > 1:
        return _expected_sums(game, times)
    faces = [face for face in FACES if game.is_signal([face])]
    return _expected_signals(6 * times, f"Le signal est {SIGNALS[game.signal]}", faces)


@about_rules(SIXIEME, "probabilites")
def other_signals(game: Rules, rng: Random) -> Question:
    rules = {
        "un nombre pair": [face for face in FACES if face % 2 == 0],
        "un multiple de 3": [face for face in FACES if face % 3 == 0],
        "un diviseur de 6": [face for face in FACES if 6 % face == 0],
        "un diviseur de 12": [face for face in FACES if 12 % face == 0],
    }
    rule = rng.choice([rule for rule in rules if rule != SIGNALS[game.signal]])
    imagined = f"Imagine une autre règle, avec un seul dé : le signal est {rule}"
    return _expected_signals(30 * rng.randint(1, 8), imagined, rules[rule])


_ALL = (after_a_catch, cost_of_mistakes, last_purse, usual_signals, other_signals, *signals.KINDS)
KINDS = tuple(sorted(_ALL, key=lambda kind: YEARS.index(kind.level)))
