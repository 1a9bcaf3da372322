"""Named crossings, alignments, and what answers rule out. Every saucer here is an imagined one."""

from collections.abc import Iterable, Iterator
from random import Random

from jeux.drawing.theme import FINGER
from jeux.engine.french import listed, only, worked_sum
from jeux.engine.game import other
from jeux.engine.kinds import about_position
from jeux.engine.question import CE2, CM1, SIXIEME, FractionQuestion, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Box, Group, Scene
from jeux.familles.devinettes.rencontre_spatiale import drawing
from jeux.familles.devinettes.rencontre_spatiale.chart import MARGIN, Chart
from jeux.familles.devinettes.rencontre_spatiale.drawing import Sprite
from jeux.familles.devinettes.rencontre_spatiale.rules import Position, Rules
from jeux.familles.devinettes.rencontre_spatiale.sky import PROBE, Log, Sky, answered, written

MOST_PROBES = 4  # that a pupil is asked to cross-check
SIGHT = "Une sonde surveille sa ligne, sa colonne et ses diagonales."
RULE = f"Une soucoupe est cachée sur un croisement. {SIGHT} Elle dit seulement si elle voit la soucoupe, sans dire où."
_LINES = ((1, 0), (0, 1), (1, 1), (1, -1))


def _chart(sky: Sky) -> Chart:
    side = MARGIN + max(FINGER * sky.size, 350)
    return Chart(sky, Box(4, 4, side, side))


def _picture(sky: Sky, description: str, things: Iterable[tuple[Sprite, str]] = ()) -> Scene:
    chart = _chart(sky)
    window = chart.area.grown(4)
    rock = f" L'astéroïde est en {written(sky.asteroid)}." if sky.asteroid else ""
    return Scene(window.width, window.height, description=description + rock).plus(
        drawing.night(window), chart.grid(), chart.coordinates(), (chart.put(*thing) for thing in things)
    )


def _to_touch(sky: Sky, description: str, things: Iterable[tuple[Sprite, str]] = ()) -> Scene:
    return _picture(sky, description, things).plus(map(_chart(sky).target, sky.points))


def _stamp(sky: Sky, sprite: Sprite) -> Group:
    return Group(sprite, scale=_chart(sky).scale)


def _named(points: Iterable[str]) -> str:
    return listed(map(written, sorted(points)))


def _latest_probe(s: Position) -> str | None:
    log = s.logs[other(s.turn)]
    return log[-1].probe.point if log and log[-1].probe.tool == PROBE else None


def _openings(sky: Sky, s: Position) -> Iterator[tuple[Log, list[str]]]:
    """Each player's first few probes, with the points that they leave possible."""
    for log in s.logs:
        probes = tuple(entry for entry in log if entry.probe.tool == PROBE)
        for length in range(1, min(len(probes), MOST_PROBES) + 1):
            yield probes[:length], sky.suspects(probes[:length])


@about_position(CE2, "deplacements", own=False)
def place_a_probe(game: Rules, s: Position, rng: Random) -> Question:
    point = rng.choice(game.sky.points)
    letter, number = point[0].upper(), point[1:]
    return PickQuestion(
        f"Place une sonde en {written(point)}.",
        on_paper=f"Dessine une sonde en {written(point)} : fais un rond.",
        nudge="Cherche la lettre en bas et le nombre à gauche. Suis les deux gros traits avec tes doigts.",
        explanation=f"Le trait {letter} monte, le trait {number} va vers la droite : la sonde est à leur croisement.",
        picture=_to_touch(game.sky, "Un ciel quadrillé, avec des lettres en bas et des nombres à gauche."),
        right=any_of([point]),
        needs=1,
        stamp=_stamp(game.sky, drawing.WAITING),
    )


@about_position(CE2, "alignement", slate=True)
def is_it_in_sight(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (probe := _latest_probe(s)):
        return None
    sky, seen = game.sky, rng.random() < 0.5
    fitting = [point for point in sky.points if point != probe and (point in sky.watched(probe)) == seen]
    behind_the_rock = [point for point in fitting if point in Sky(sky.size).watched(probe) - sky.watched(probe)]
    saucer = rng.choice(behind_the_rock or fitting)
    return PickQuestion(
        f"{SIGHT} Imagine une soucoupe en {written(saucer)}. La sonde placée en {written(probe)} la voit-elle ?",
        nudge="Pars de la sonde et suis chaque trait, gros ou fin, sans jamais tourner.",
        explanation=_line_of_sight(sky, probe, saucer),
        picture=_picture(
            sky,
            f"Une sonde en {written(probe)} et une soucoupe en {written(saucer)}.",
            [(drawing.WAITING, probe), (drawing.saucer(), saucer)],
        ),
        right=any_of(["Oui" if seen else "Non"]),
        needs=1,
        choices=("Oui", "Non"),
    )


def _line_of_sight(sky: Sky, probe: str, saucer: str) -> str:
    across, up = (to - start for start, to in zip(sky.crossings[probe], sky.crossings[saucer], strict=True))
    if not across or not up:
        why, aligned = f"Elles sont sur le même gros trait, le {probe[1:] if across else probe[0].upper()}", True
    else:
        aligned = abs(across) == abs(up)
        why = (
            f"Depuis la sonde, il faut {abs(across)} pas vers la {'droite' if across > 0 else 'gauche'} "
            f"et {abs(up)} pas vers le {'haut' if up > 0 else 'bas'} : "
            + ("elles sont sur la même diagonale" if aligned else "aucun trait ne les relie tout droit")
        )
    if saucer in sky.watched(probe):
        return f"{why}. La sonde voit la soucoupe."
    return f"{why}. {'Mais l’astéroïde est entre les deux. ' * aligned}La sonde ne voit pas la soucoupe."


@about_position(CM1, "denombrer", slate=True)
def points_watched(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (probe := _latest_probe(s)):
        return None
    sky = game.sky
    row, column, rising, falling = (len([*sky.ray(probe, (x, y)), *sky.ray(probe, (-x, -y))]) for x, y in _LINES)
    rock = " Elle ne surveille ni l'astéroïde, ni ce qui est derrière lui." * game.asteroid
    return NumberQuestion(
        f"{SIGHT} Combien de croisements la sonde {written(probe)} surveille-t-elle, en comptant le sien ?{rock}",
        nudge="Compte sur sa ligne, sur sa colonne, puis sur ses diagonales. Son croisement ne compte qu'une fois.",
        explanation=f"Autour d'elle, il y en a {row} sur sa ligne, {column} sur sa colonne et {rising + falling} "
        f"en diagonale. Avec le sien : {worked_sum([row, column, rising + falling, 1])}.",
        picture=_picture(sky, f"Une sonde en {written(probe)}.", [(drawing.WAITING, probe)]),
        value=len(sky.watched(probe)),
    )


@about_position(CM1, "justifier", debate=RULE)
def where_can_it_be(game: Rules, s: Position, rng: Random) -> Question | None:
    sky = game.sky
    for log, suspects in _openings(sky, s):
        sightings = sum(entry.answer for entry in log)
        if sightings and len(suspects) <= 5 and not any(entry.probe.point in suspects for entry in log):
            told = " ; ".join(f"{written(entry.probe.point)}, {answered(entry)}" for entry in log)
            left = [str(len(sky.suspects(log[: n + 1]))) for n in range(len(log))]
            return PickQuestion(
                f"Voici les réponses des sondes : {told}. Touche tous les points où la soucoupe peut être.",
                nudge="Suis les traits d'une sonde à l'œil ouvert. Vérifie chaque point avec les autres sondes.",
                explanation="On garde les points que surveillent toutes les sondes à l'œil ouvert, et aucune sonde "
                f"à l'œil fermé. Sonde après sonde, il en reste {', puis '.join(left)} : {_named(suspects)}.",
                picture=_to_touch(sky, f"{told}.", [(drawing.token(entry), entry.probe.point) for entry in log]),
                right=[suspects],
                stamp=_stamp(sky, drawing.saucer()),
            )
    return None


@about_position(SIXIEME, "probabilites", own=False, when=lambda game: not game.asteroid, slate=True)
def chance_of_sighting(game: Rules, s: Position, rng: Random) -> Question:
    sky, probe = game.sky, rng.choice(game.sky.points)
    seen, total = len(sky.watched(probe)), len(sky.points)
    return FractionQuestion(
        f"{SIGHT} Une soucoupe se pose au hasard sur l'un des {total} croisements, celui de la sonde compris. "
        f"Quelle est la probabilité que la sonde {written(probe)} la voie ?",
        part=seen,
        whole=total,
        nudge="Compte les croisements que la sonde surveille, avec le sien. Tous les croisements ont la même chance.",
        explanation=f"La sonde surveille son croisement et {seen - 1} autres. "
        f"Cela fait {seen} cas favorables sur {total} : la probabilité est {seen}/{total}.",
        picture=_picture(sky, f"Une sonde en {written(probe)}.", [(drawing.WAITING, probe)]),
    )


@about_position(SIXIEME, "justifier", own=False, debate=RULE)
def tell_them_apart(game: Rules, s: Position, rng: Random) -> Question:
    """The hardest of a few pairs: for most, one probe in two would do."""
    pair = min((rng.sample(game.sky.points, 2) for _ in range(12)), key=lambda two: len(_halvers(game.sky, two)))
    text = f"La soucoupe est en {' ou en '.join(map(written, pair))}. Place une sonde dont la réponse dira où elle est."
    return _halving(game.sky, pair, text, "Ta sonde doit surveiller l'un des deux points, mais pas l'autre.")


@about_position(SIXIEME, "optimisation", debate=RULE)
def halve_the_suspects(game: Rules, s: Position, rng: Random) -> Question | None:
    for _, suspects in _openings(game.sky, s):
        if len(suspects) in (4, 6, 8) and _halvers(game.sky, suspects):
            text = (
                f"La soucoupe est sur l'un des {len(suspects)} points marqués. "
                "Place une sonde qui en élimine la moitié, quelle que soit sa réponse."
            )
            nudge = f"Ta sonde doit surveiller exactement {len(suspects) // 2} des points marqués."
            return _halving(game.sky, suspects, text, nudge)
    return None


def _halvers(sky: Sky, suspects: list[str]) -> list[str]:
    return [probe for probe in sky.points if 2 * len(sky.watched(probe) & set(suspects)) == len(suspects)]


def _halving(sky: Sky, suspects: list[str], text: str, nudge: str) -> Question:
    probes = _halvers(sky, suspects)
    shown = probes[0]
    seen, unseen = sky.watched(shown) & set(suspects), set(suspects) - sky.watched(shown)
    return PickQuestion(
        text,
        on_paper=f"{text} Dessine-la par un rond.",
        nudge=nudge,
        explanation=f"Par exemple, une sonde en {written(shown)} surveille {_named(seen)}, mais pas {_named(unseen)}. "
        f"Qu'elle voie la soucoupe ou non, il ne reste {only(len(seen), 'point')}.",
        picture=_to_touch(sky, f"Points marqués : {_named(suspects)}.", [(drawing.SUSPECT, p) for p in suspects]),
        right=any_of(probes),
        needs=1,
        stamp=_stamp(sky, drawing.WAITING),
    )


KINDS = (
    place_a_probe,
    is_it_in_sight,
    points_watched,
    where_can_it_be,
    chance_of_sighting,
    tell_them_apart,
    halve_the_suspects,
)
