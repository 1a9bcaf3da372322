"""A vote on the wall: first how many have voted, then for what, and only then what the solver knows."""

from typing import Literal, TypedDict

from jeux.classe.forum import pictures
from jeux.classe.forum.moderator import THE_CLASS, advice, tally
from jeux.classe.tables.match import SharedMatch
from jeux.engine.french import sentence, typeset
from jeux.engine.game import Move
from jeux.engine.svg import elements, svg
from jeux.search.exact import is_studied, is_tabled, solvable, solver
from jeux.table.study import badges
from jeux.table.study.lesson import Mark
from jeux.table.study.prediction import Verdicts
from jeux.table.study.refutation import INVITATION, Refutation
from jeux.table.timeline import Timeline

MOST_UNCHOSEN = 3  # good moves that are listed though nobody has voted for them


class Motion(TypedDict):
    move: str
    words: str
    votes: int
    verdict: str  # once it is judged
    badge: str


class Poll(TypedDict):
    stage: Literal["open", "counted", "judged", "studied", "thinking", "over"]
    version: int  # which an order must name
    picture: str
    status: str
    message: str
    motions: list[Motion]
    solvable: bool
    step: tuple[int, int]  # of the sequel that is studied, and how many it has
    undo: bool


def is_known(timeline: Timeline) -> bool:
    """Whether the solver can judge the position, once it has its table."""
    game = timeline.match.game
    return is_tabled(game) or (is_studied(game) and solver(game).knows(timeline.match.state))


def earlier_vote(match: SharedMatch) -> int | None:
    """The number of moves that had been played when the class last chose one."""
    referee, timeline = match.referee, match.referee.timeline
    return next((n for n in reversed(range(timeline.played)) if not referee.level_of(timeline.turn_at(n))), None)


def described(match: SharedMatch) -> Poll:
    referee, ballot = match.referee, match.sitting.ballot
    game, timeline, scene = referee.game, referee.timeline, pictures.for_display(referee.timeline)
    whose = f" pour {game.side(referee.turn).called}" * (game.seats > 1)
    poll: Poll = {
        "stage": ballot.stage,
        "version": referee.version,
        "picture": svg(scene),
        "status": typeset(f"Quel coup jouer{whose} ?"),
        "message": typeset(sentence(game.tell(*timeline.past[-1][:2]))) if timeline.played else "",
        "motions": [],
        "solvable": False,
        "step": (0, 0),
        "undo": earlier_vote(match) is not None,
    }
    if outcome := referee.match.outcome:
        return poll | {"stage": "over", "status": typeset(_verdict(match, outcome.winners)), "message": outcome.reason}
    if referee.level_of(referee.turn):
        return poll | {"stage": "thinking", "status": "L’ordinateur réfléchit…"}
    if ballot.stage == "open":
        return poll
    votes = dict(tally(match))
    if ballot.stage == "judged":
        return _studied(poll, match) if ballot.studied else _judged(poll, timeline, votes)
    motions = [_motion(timeline, move, count) for move, count in votes.items()]
    picture = svg(pictures.with_votes(scene, timeline, votes))
    return poll | {"picture": picture, "motions": motions, "solvable": is_known(timeline)}


def _verdict(match: SharedMatch, winners: tuple[int, ...]) -> str:
    game, names = match.referee.game, {match.chair_at(seat).guest for seat in winners}
    if game.seats == 1:
        return "Bravo, la classe a réussi !" if winners else "C'est perdu pour cette fois."
    if len(winners) != 1:
        return "Match nul !"
    if any(match.referee.levels):
        return "La classe gagne !" if THE_CLASS in names else "L'ordinateur gagne !"
    return sentence(game.side(winners[0]).does("gagne !", "gagnent !"))


def _motion(timeline: Timeline, move: Move, votes: int) -> Motion:
    """The vote is closed, so that it may be told how a shot ends."""
    game, s = timeline.match.game, timeline.match.state
    words = typeset(f"{sentence(order)}." if (order := advice(game, s, move)) else game.tell(s, move))
    return {"move": " ".join(move), "words": words, "votes": votes, "verdict": "", "badge": ""}


def _judged(poll: Poll, timeline: Timeline, votes: dict[Move, int]) -> Poll:
    lesson = Verdicts(timeline, None)
    signs = {move: lesson.signs[lesson.listed(move)] for move in votes}
    best = max(lesson.signs.values())
    unchosen = [move for move, sign in lesson.signs.items() if sign == best and best > max(signs.values(), default=-1)]
    signs |= dict.fromkeys(unchosen[:MOST_UNCHOSEN], best)
    motions: list[Motion] = [
        _motion(timeline, move, votes.get(move, 0))
        | {"verdict": badges.NAMES[sign], "badge": elements([badges.badge(Mark(sign))])}
        for move, sign in signs.items()
    ]
    marks = {picks: mark for move, mark in lesson.marks().items() for picks in solvable(lesson.game).spellings(move)}
    scene = badges.marked(pictures.to_be_marked(timeline), marks, ())
    status, message = typeset(lesson.words().status), typeset(lesson.score)
    picture = svg(pictures.with_votes(scene, timeline, votes))
    return poll | {"status": status, "message": message, "picture": picture, "motions": motions}


def _studied(poll: Poll, match: SharedMatch) -> Poll:
    timeline, ballot = match.referee.timeline, match.sitting.ballot
    line = Refutation.of(tuple(ballot.studied.split()), timeline, Verdicts(timeline, None))
    steps = 1 + len(line.timeline.ahead)
    step = min(max(ballot.step, 1), steps)
    lesson = line.at(timeline.played + step)
    status, message, _ = lesson.words()
    picture = svg(pictures.for_display(lesson.timeline))
    told = typeset(message.removesuffix(INVITATION).strip())
    return poll | {
        "stage": "studied",
        "status": typeset(status),
        "message": told,
        "picture": picture,
        "step": (step, steps),
    }
