"""Counting an array, reading a tally, fractions of a whole, and frequency against chance."""

from itertools import combinations
from random import Random

from jeux.drawing.theme import INK, RED, SAND, SOFT_INK, WHITE
from jeux.engine.french import count, number, worked_sum
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Box, Group, Line, Rect, Scene, Text
from jeux.familles.adresse.rouge_et_blanc import drawing, shares, tray
from jeux.familles.adresse.rouge_et_blanc.rules import THROWERS, Position, Rules, Tally
from jeux.familles.adresse.rouge_et_blanc.tray import COLUMNS, HOLLOWS, ROWS

WIDTH = 480
CARTON = drawing.Carton((86, 12), 54)
SMALL_TRAYS = ((3, 2), (3, 3), (4, 3), (6, 2), (5, 3))  # small enough to list every right answer
MOST_STROKES = 15  # in a cell of the tally
LINES = 10  # of the bar chart
SHARES = {3: "un tiers", 5: "un cinquième", 6: "un sixième", 10: "un dixième"}
EQUAL = "Ils se valent"


def _tray(red: list[str]) -> Scene:
    return Scene(WIDTH, 315, description=drawing.described(red)).plus(CARTON.draw(red))


@standalone(CE1, "denombrer", slate=True)
def red_hollows(rng: Random) -> Question:
    red = rng.sample(list(HOLLOWS), rng.randint(7, 16))
    by_row = [sum(HOLLOWS[name].row == row for name in red) for row in range(ROWS)]
    return NumberQuestion(
        "Sur ce plateau-ci, combien de creux sont rouges ?",
        on_paper="Sur ce plateau-ci, les creux rouges ont un point noir. Combien y en a-t-il ?",
        value=len(red),
        nudge="Compte rangée par rangée, pour n'en oublier aucun.",
        explanation=f"Rangée par rangée, de haut en bas : {worked_sum(by_row)}.",
        picture=_tray(red),
    )


@standalone(CE1, "denombrer", slate=True)
def white_hollows(rng: Random) -> Question:
    red = rng.sample(list(HOLLOWS), rng.randint(3, 12))
    white = len(HOLLOWS) - len(red)
    return NumberQuestion(
        "Sur ce plateau-ci, combien de creux sont blancs ?",
        on_paper="Sur ce plateau-ci, les creux rouges ont un point noir. Combien de creux sont blancs ?",
        value=white,
        nudge="Combien y a-t-il de creux en tout ? Enlève les rouges.",
        explanation=f"{ROWS} rangées de {COLUMNS} font {len(HOLLOWS)} creux. J'enlève les rouges : "
        f"{len(HOLLOWS)} − {len(red)} = {white}.",
        picture=_tray(red),
    )


@standalone(CE1, "numeration", slate=True)
def marbles_worth(rng: Random) -> Question:
    hollows, reds, whites = rng.sample(list(HOLLOWS), len(HOLLOWS)), rng.randint(2, 7), rng.randint(2, 13)
    red, filled = hollows[:10], hollows[:reds] + hollows[10 : 10 + whites]
    words = f"Un plateau, avec {reds} billes dans des creux rouges et {whites} billes dans des creux blancs."
    return NumberQuestion(
        "Imagine qu'une bille vaut 100 points dans un creux rouge, et 10 points dans un creux blanc. "
        "Combien de points valent toutes ces billes ?",
        value=100 * reds + 10 * whites,
        nudge="Compte les billes des creux rouges : ce sont des centaines. Les autres sont des dizaines.",
        slips={reds + whites: "Tu as compté les billes. Combien de points vaut chacune ?"},
        explanation=f"{reds} centaines et {whites} dizaines : {worked_sum((100 * reds, 10 * whites))}.",
        picture=Scene(WIDTH, 315, description=words).plus(
            CARTON.draw(red), (drawing.marble(THROWERS[0], CARTON.centre(HOLLOWS[name]), 12) for name in filled)
        ),
    )


@about_position(CE2, "donnees", when=lambda game: game.players > 1, slate=True)
def lead(game: Rules, s: Position, rng: Random) -> Question | None:
    scores = game.scores(s)
    most, fewest = max(scores), min(scores)
    first, last = scores.index(most), scores.index(fewest)
    if most < 2 or fewest == most or max(*s.tallies[first], *s.tallies[last]) > MOST_STROKES:
        return None
    ahead, behind = game.side(first).name, game.side(last).name
    return NumberQuestion(
        f"Chaque bâton est un lancer. Combien de rouges {ahead} a-t-il de plus que {behind} ?",
        value=most - fewest,
        nudge="Regarde seulement la ligne des rouges. Un paquet barré vaut 5.",
        explanation=f"{ahead} a {most} rouges et {behind} en a {fewest} : {most} − {fewest} = {most - fewest}.",
        picture=_tally_sheet(game, s, sorted((first, last))),
    )


def _tally_sheet(game: Rules, s: Position, seats: list[int]) -> Scene:
    words = " ".join(drawing.spoken(game.side(seat), s.tallies[seat]) for seat in seats)
    scene = Scene(WIDTH, 230, description=words).plus(drawing.card(Box(2, 2, WIDTH - 4, 222)))
    for row, result in enumerate(tray.RESULTS):
        y = 82 + 54 * row
        scene = scene.plus(
            Line(((16, y - 27), (WIDTH - 16, y - 27)), stroke=SOFT_INK, width=1),
            Text(result.capitalize(), (22, y), 20, align="start"),
            *(drawing.strokes(s.tallies[seat][row], (140 + 174 * n, y)) for n, seat in enumerate(seats)),
        )
    for n, seat in enumerate(seats):
        x = 120 + 174 * n
        scene = scene.plus(
            Line(((x, 14), (x, 214)), stroke=SOFT_INK, width=1), drawing.name_tag(game.side(seat), (x + 28, 30))
        )
    return scene


def _bar_chart(bars: dict[str, int], step: int) -> Scene:
    words = " ".join(f"{result.capitalize()} : {number(throws)}." for result, throws in bars.items())
    scene = Scene(WIDTH, 320, description=f"Un diagramme en barres. {words}").plus(
        drawing.card(Box(2, 2, WIDTH - 4, 312)), Text("Lancers", (16, 22), 18, align="start")
    )
    for line in range(LINES + 1):
        y = 276 - 22 * line
        scene = scene.plus(
            Line(((84, y), (WIDTH - 20, y)), stroke=SOFT_INK, width=0.6 if line % 2 else 1.2),
            [Text(number(line * step), (76, y), 19, align="end")] * (line % 2 == 0),
        )
    for rank, ((result, throws), fill) in enumerate(zip(bars.items(), (RED, WHITE, SAND), strict=True)):
        x, height = 152 + 120 * rank, 22 * throws // step
        scene = scene.plus(
            Rect(Box(x - 34, 276 - height, 68, height), fill=fill, stroke=INK),
            Text(result.capitalize(), (x, 295), 20, bold=True),
        )
    return scene


@standalone(CE2, "donnees", slate=True)
def school_chart(rng: Random) -> Question:
    step = rng.choice((100, 250, 500))
    out, red, white = (step * lines for lines in (rng.randint(1, 2), rng.randint(3, 5), rng.randint(6, LINES)))
    asking, value, working = rng.choice(
        (
            ("y a-t-il eu en tout", red + white + out, worked_sum((red, white, out))),
            ("n'ont pas fini dans un creux rouge", white + out, worked_sum((white, out))),
            ("ont fini dans un creux, rouge ou blanc", red + white, worked_sum((red, white))),
        )
    )
    return NumberQuestion(
        "Toute une école a lancé des billes. Le diagramme montre où elles ont fini : dans un creux rouge, dans un "
        f"blanc, ou dehors. Combien de lancers {asking} ?",
        value=value,
        nudge=f"D'une ligne à la suivante, il y a {step} lancers. Lis chaque barre utile, puis additionne.",
        explanation=f"Une graduation vaut {step}. On lit {number(red)} pour « Rouge », {number(white)} pour « Blanc » "
        f"et {number(out)} pour « Dehors ». Donc {working}.",
        picture=_bar_chart(dict(zip(tray.RESULTS, (red, white, out), strict=True)), step),
    )


@standalone(CM1, "fraction-quantite", slate=True)
def share_to_paint(rng: Random) -> Question:
    parts, trays = rng.choice(list(SHARES)), rng.randint(2, 9)
    whole = trays * len(HOLLOWS)
    return NumberQuestion(
        f"La classe a {trays} plateaux de {len(HOLLOWS)} creux, comme celui-ci. Elle veut peindre en rouge "
        f"{SHARES[parts]} de tous les creux. Combien de creux va-t-elle peindre ?",
        value=whole // parts,
        nudge=f"Prendre {SHARES[parts]}, c'est partager en {parts} parts égales et en garder une.",
        slips={len(HOLLOWS) // parts: f"Ça, c'est pour un seul plateau. Il y en a {trays}."},
        explanation=f"Il y a {trays} × {len(HOLLOWS)} = {whole} creux, et {whole} ÷ {parts} = {whole // parts}.",
        picture=_tray([]),
    )


@standalone(CM1, "fraction-quantite")
def paint_a_third(rng: Random) -> Question:
    columns, rows = rng.choice(SMALL_TRAYS)
    whole, cell = columns * rows, 70
    carton = drawing.Carton(((WIDTH - columns * cell) / 2, 12), cell, columns, rows)
    return PickQuestion(
        "Peins en rouge un tiers de ce petit plateau.",
        on_paper="Colorie un tiers des creux de ce petit plateau.",
        right=list(combinations(tray.hollows(columns, rows), whole // 3)),
        stamp=Group(drawing.hollow(red=True), scale=carton.scale),
        nudge="Compte tous les creux, puis partage-les en trois parts égales.",
        explanation=f"Il y a {rows} × {columns} = {whole} creux, et {whole} ÷ 3 = {whole // 3}. "
        f"Il faut en peindre {whole // 3}, n'importe lesquels.",
        picture=Scene(
            WIDTH, rows * cell + 28, description=f"Un plateau blanc, de {rows} rangées de {columns} creux."
        ).plus(carton.draw((), lettered=False), carton.targets()),
    )


@standalone(CM2, "proportionnalite", slate=True)
def better_score(rng: Random) -> Question:
    few, times = rng.choice([(10, 2), (10, 2), (10, 3), (5, 2), (5, 4)])
    reds = rng.randint(2, few - 2)
    gap = rng.choice([-1, -1, 0, 1])
    scores = (reds, few), (reds * times + gap, few * times)
    short, long = names = [f"{part} sur {whole}" for part, whole in scores]
    verdict = {-1: short, 0: EQUAL, 1: long}[gap]
    picture = Scene(WIDTH, 190, description=f"Deux scores : {short} et {long}.")
    for side, (part, whole), name, x in zip(THROWERS, scores, names, (4, 246), strict=False):
        picture = picture.plus(
            drawing.card(Box(x, 2, 230, 182)),
            drawing.name_tag(side, (x + 26, 28)),
            drawing.beads(Tally(part, whole - part), whole, Box(x + 10, 56, 210, 63), 10),
            Text(name, (x + 115, 152), 28, bold=True),
        )
    return PickQuestion(
        f"Quel est le meilleur score : {count(reds, 'rouge')} sur {few} lancers, ou {long} ?",
        choices=(short, long, EQUAL),
        right=any_of([verdict]),
        needs=1,
        slips={long: "Il a plus de rouges, mais il a aussi lancé plus de billes."} if gap < 1 else {},
        nudge=f"Imagine que le premier joueur continue aussi bien, jusqu'à {few * times} lancers.",
        explanation=f"Avec {times} fois plus de lancers, {short} donne {reds * times} sur {few * times}. "
        + (f"Le meilleur score est donc {verdict}." if gap else "Les deux scores se valent."),
        picture=picture,
    )


@standalone(SIXIEME, "proportionnalite", slate=True)
def expected_reds(rng: Random) -> Question:
    red, throws = rng.sample(list(HOLLOWS), 3 * rng.randint(1, 9)), rng.choice([50, 100, 100, 200])
    tenths = len(red) // 3
    expected = throws // 10 * tenths
    return NumberQuestion(
        f"Sur ce plateau-ci, {len(red)} creux sur {len(HOLLOWS)} sont rouges. On lance {throws} billes au hasard, et "
        "toutes restent dans le plateau. Combien de rouges peut-on prévoir ?",
        value=expected,
        slips={throws // 2: shares.TWO_COLOURS},
        nudge=f"{len(red)} creux sur {len(HOLLOWS)}, cela fait combien de creux sur 10 ?",
        explanation=f"{len(red)} sur {len(HOLLOWS)}, c'est {tenths} sur 10. Dans {throws} lancers, il y a "
        f"{throws // 10} dizaines : {throws // 10} × {tenths} = {expected}. En vrai, ce sera souvent un peu plus "
        "ou un peu moins.",
        picture=_tray(red),
    )


KINDS = (
    *(red_hollows, white_hollows, marbles_worth),
    *(lead, school_chart, shares.red_fraction),
    *(paint_a_third, share_to_paint, shares.how_likely),
    *(better_score, shares.chances_of_red),
    *(expected_reds, shares.probability_of_red),
)
