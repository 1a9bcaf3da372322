"""The contract that every game must keep, tried on random matches."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from html import escape
from random import Random
from typing import Any

from jeux.authoring import opponent
from jeux.authoring.faults import AuthorError, in_method
from jeux.authoring.survey import LONGEST, Step, require_ending, require_steady, survey
from jeux.catalogue import is_catalogued, title_of
from jeux.drawing.theme import FINGER
from jeux.engine.errors import OptionError
from jeux.engine.french import count, typeset
from jeux.engine.game import CHANCE, LEVELS, Move, View
from jeux.engine.options import Choice, Range, Switch
from jeux.game import Game, require_game
from jeux.match import Match
from jeux.search.exact import is_tabled

MATCHES, VARIANT_MATCHES = 20, 2
LOOKS = 12  # positions of a match that are drawn and touched
QUESTIONS = 5  # of each kind
THINKING = 0.01  # seconds


@dataclass(frozen=True)
class Report:
    text: str

    def __repr__(self) -> str:
        return typeset(self.text).strip()

    def _repr_html_(self) -> str:
        return f'<p lang="fr">{escape(repr(self))}</p>'


def check(game: Game[Any]) -> Report:
    """Raises JeuxError at the first mistake, under these options or with any one of them at an extreme."""
    require_game(game)
    opponent.forget()
    matches = _tried(game, MATCHES)
    variants = list(_variants(game))
    for setting, variant in variants:
        try:
            _tried(variant, VARIANT_MATCHES)
        except AuthorError as error:
            error.add_note(f"Réglage\u00a0: {setting}")
            raise
    fewest, most = (extreme(len(match.steps) for match in matches) for extreme in (min, max))
    return Report(
        f"Aucune erreur dans « {title_of(game)} ». {MATCHES} parties jouées au hasard ont duré chacune "
        f"{f'de {fewest} à ' * (fewest < most)}{count(most, 'coup')}. "
        + f"{count(len(variants), 'autre réglage a été essayé', 'autres réglages ont été essayés')}. " * bool(variants)
        + "L'ordinateur connaît tout le jeu." * is_tabled(game)
    )


def _variants(game: Game[Any]) -> Iterator[tuple[str, Game[Any]]]:
    for name, declared in game.declared().items():
        match declared:
            case Range(low=low, high=high):
                values: list[object] = [low, high]
            case Choice(labels=labels):
                values = list(labels)
            case _:
                values = [True, False] * isinstance(declared, Switch)
        for value in values:
            with suppress(OptionError):  # she may refuse a combination
                if value != game.options[name]:
                    yield f"{name}={value!r}", game.with_options({name: value})


def _tried(game: Game[Any], times: int) -> list[Match[Any]]:
    if not is_catalogued(game):
        survey(game)  # first, since it breaks into a loop that has no end
    matches = [_random_match(game, Random(seed)) for seed in range(times)]
    for rank, match in enumerate(matches):
        decisions = [rank for rank, step in enumerate(match.steps) if step.before.turn != CHANCE]
        for played in (*Random(rank).sample(decisions, min(len(decisions), LOOKS)), len(match.steps)):
            _look(match, played)
        if Match.load(match.save(), game=game).state != match.state:
            raise in_method(game.play, "une partie enregistrée ne se rejoue pas à l'identique.")
    if not any(game.draw(step.before).shapes for step in matches[0].steps):
        raise in_method(
            game.draw, "le dessin est toujours vide. « plus » ne modifie pas un dessin : il en renvoie un autre."
        )
    _think(game)
    for kind in game.kinds:
        for seed in range(min(times, QUESTIONS)):
            if not kind.ask(game, Random(seed)) and times == MATCHES and kind.suits(game):
                raise in_method(kind.make, "aucune position ne convient à cette question. Elle renvoie toujours None.")
    return matches


def _random_match(game: Game[Any], rng: Random) -> Match[Any]:
    match = Match(game, rng.randrange(1000))
    while not match.is_over and len(match.steps) < LONGEST:
        match.play(rng.choice(game.moves(match.state)))
    if not match.outcome and not game.limit:
        require_ending(game, match.state)
    steps = [Step(step.before, sorted(game.moves(step.before)), step.move) for step in match.steps[:LOOKS]]
    require_steady(game, steps)
    return match


def _look(match: Match[Any], played: int) -> None:
    """The position after so many moves can be drawn, and its next move can be made by touch and put into words."""
    game, steps = match.game, match.steps
    s, move = steps[played][:2] if played < len(steps) else (match.state, ())
    seat = s.turn if move else None
    seen, past = game.seen_by(s, seat), tuple(game.shown_to(step.before, step.move, seat) for step in steps[:played])
    scene = game.scene(seen, View(seat, past=past))
    if not move:
        return
    game.tell(seen, game.shown_to(s, move, seat))
    for target in scene.targets:
        if not (game.allows(s, (target.name,)) or game.awaits_more(seen, (target.name,))):
            game.why_not(seen, (target.name,))
    if type(game).scene is Game.scene:
        _require_touchable(game, seen, move)


def _require_touchable(game: Game[Any], s: Any, move: Move) -> None:
    for made, pick in enumerate(move):
        target = game.scene(s, View(s.turn, picks=move[:made])).target(pick)
        if target is None or min(target.box.width, target.box.height) < FINGER - 1:
            method = game.draw if game.draw(s).target(pick) else game.moves
            raise in_method(method, f"« {pick} » est trop petit pour un doigt : il y a trop de choses à toucher.")


def _think(game: Game[Any]) -> None:
    match = Match(game, 0)
    for level in LEVELS * 2:
        if not match.is_over:
            game.hints(game.seen_by(match.state, match.state.turn), Random(0), match.budget(THINKING))
            match.play(match.suggest(level, THINKING))
