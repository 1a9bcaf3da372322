"""Another match, other settings, other players."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from jeux.engine.errors import JeuxError
from jeux.engine.french import sentence
from jeux.engine.game import LEVELS
from jeux.engine.wordlist import following
from jeux.game import Game
from jeux.match import Match
from jeux.table.referee import PUPIL
from jeux.table.screen.history import set_aside
from jeux.table.screen.screen import Screen, Stage, seating_of
from jeux.table.timeline import Timeline


def next_match(screen: Screen, *, same_deal: bool = False) -> Screen:
    if same_deal and screen.game.secretive and not screen.timeline.has_ended:
        raise JeuxError("Finis d'abord cette partie : la revanche en dévoilerait les secrets.")
    if same_deal and screen.setup.position and screen.game == screen.setup.game():
        return begun(screen, screen.setup.first_match(), "Revoici la position du lien.")
    game = following(screen.game, screen.match.state, same_deal=same_deal)
    return begun(screen, _next(screen, game, same_deal=same_deal), "Nouvelle partie. {line_up}")


def _next(screen: Screen, game: Game[Any], *, same_deal: bool = False) -> Match[Any]:
    """The next player starts. Under a link's seed, the whole class gets the same next deal too."""
    seed = screen.match.seed if same_deal else None if screen.setup.seed is None else screen.match.seed + 1
    return Match(replace(game, first_side=(screen.game.first_side + 1) % game.seats), seed)


def game_with(screen: Screen, changes: Mapping[str, Any]) -> Game[Any]:
    return screen.setup.game_with(screen.game.options | {**changes})


def restarted(screen: Screen, changes: Mapping[str, Any], news: str) -> Screen:
    """The link's own deal again, unless other settings would show a pupil its secrets."""
    game, setup = game_with(screen, changes), screen.setup
    would_tell = (game.secretive or screen.game.secretive) and not setup.teacher
    return begun(screen, _next(screen, game) if would_tell else setup.dealt(game, setup.seed), news)


def configured(screen: Screen, entries: Mapping[str, str]) -> Screen:
    changes = screen.setup.read(entries)
    game = game_with(screen, changes)
    changed = [game.declared()[name] for name in changes if changes[name] != screen.game.options[name]]
    if withheld := next(filter(screen.setup.withholds, changed), None):
        raise JeuxError(f"Sans les indices, le réglage « {withheld.label} » ne se change pas.")
    if not all(declared.cosmetic for declared in changed):
        return restarted(screen, changes, "Nouvelle partie, avec tes réglages.")
    screen.setup.require_unlocked(game)
    looks = {declared.field: getattr(game, declared.field) for declared in changed}
    return (
        replace(screen, referee=replace(screen.referee, timeline=screen.timeline.dressed(looks))) if looks else screen
    )


def beginners_options(screen: Screen) -> dict[str, Any]:
    """None, if the teacher has fixed any of them."""
    game, setup = screen.game, screen.setup
    wanted = dict(game.initiation.beginners) if game.initiation else {}
    is_free = setup.fixed.keys().isdisjoint(wanted) and not any(
        setup.withholds(game.declared()[name]) for name in wanted
    )
    with suppress(JeuxError):  # they may not suit her other settings
        return wanted if is_free and game_with(screen, wanted) else {}
    return {}


def for_a_beginner(screen: Screen) -> Screen:
    """A short match against level 1, as far as the teacher allows. She starts, on the side that she has learnt."""
    easier = beginners_options(screen)
    game = game_with(screen, easier)
    has_other_rule = any(game.declared()[name].in_rule for name in game.unusual_options.keys() - easier)
    screen = replace(begun(screen, Match(game), ""), mode=Stage.PLAYING).at_rest()
    if not screen.setup.fixes_seats:
        screen = seated(screen, [PUPIL] + [min(LEVELS)] * (screen.game.seats - 1))
    way_back = " « Annuler » ramène la précédente." * bool(screen.replaced)
    warning = " Attention, ses réglages changent la règle : relis-la !" * has_other_rule
    return screen.saying(f"Voici ta partie. {sentence(screen.line_up)}".strip() + warning + way_back)


def adjusted(screen: Screen, name: str, text: str) -> Screen:
    """An option chosen on the board, before the first move. Everybody keeps her side."""
    game = replace(game_with(screen, screen.setup.read({name: text})), first_side=screen.game.first_side)
    return begun(screen, Match(game, screen.match.seed), "")


def reseated(screen: Screen, levels: Sequence[int]) -> Screen:
    """At a pupil's request. A computer that takes her seat would give her the hints that were refused."""
    setup = screen.setup
    if tuple(levels) != screen.referee.levels:
        if setup.fixes_seats:
            raise JeuxError("Ton enseignant a choisi qui joue.")
        if setup.binds and not setup.hints and (PUPIL not in levels or screen.referee.is_under_way):
            raise JeuxError("Sans les indices, tu gardes ta place. Choisis ton adversaire au début d'une partie.")
    return seated(screen, levels)


def seated(screen: Screen, levels: Sequence[int]) -> Screen:
    if len(levels) != screen.game.seats or not {PUPIL, *LEVELS}.issuperset(levels):
        return screen
    screen = screen.veiled().following(screen.referee.seated(seating_of(levels, screen.device)))
    return screen.paused() if screen.is_racing else screen


def begun(before: Screen, match: Match[Any], news: str) -> Screen:
    before.setup.require_unlocked(match.game)
    replaced = set_aside(before)
    screen = replace(before.veiled().following(before.referee.at(Timeline(match))), marks={}, replaced=replaced)
    if match.game.options != before.game.options:
        screen = replace(screen, reflexes=())  # other signals take another time to read
    way_back = " « Annuler » ramène la précédente." * bool(replaced)
    return screen.at_rest().saying(news.format(line_up=sentence(screen.line_up)).strip() + way_back)
