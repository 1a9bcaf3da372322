"""The computer and the hints. A level is a steadiness of hand; the best one also rehearses its plans."""

from math import cos, radians, sin
from random import Random
from statistics import fmean
from typing import Literal, NamedTuple

from jeux.engine.computer import Strategy
from jeux.engine.game import Budget, Hint, Move, other
from jeux.engine.scene import Point, point_pick
from jeux.engine.typed import END
from jeux.familles.adresse.foot_caps import pitch, placing
from jeux.familles.adresse.foot_caps.pitch import (
    APPROACHES,
    BALL,
    GOAL_LINE,
    KICKS,
    STRONGEST,
    WEAKEST,
    Phase,
    Position,
    forward,
    keeper,
)
from jeux.familles.adresse.foot_caps.referee import Call
from jeux.familles.adresse.foot_caps.rules import Flick, Rules, playable
from jeux.familles.adresse.foot_caps.words import named
from jeux.geometry.vectors import clearance, distance, length, towards


class Hand(NamedTuple):
    error: float  # of its aim, in degrees, as a standard deviation
    reach: float  # the longest shot or pass that it tries
    rehearses: bool = False


HANDS = {1: Hand(6, 13), 2: Hand(3, 18), 3: Hand(1.5, 18, rehearses=True)}
PUPIL = Hand(6, 18)  # whom a hint is meant for
STRENGTH_ERROR = 0.1
CORNERS = {"coin-haut": 1.5, "coin-bas": -1.5}  # the places to shoot at, between the keeper and a post
FOLLOW_THROUGH = 3  # glide to spare, so that a weak flick still arrives
MOST_KICKS = 8
LANE = 1.05  # the room that a cap needs to slide past another's centre
NEAR_ENOUGH = 6  # a team-mate for a throw-in
TRIALS_PER_SECOND = 30_000  # divided by the number of caps on the pitch
SHORTLIST = 8
_AIMS = {"shot": "vers ce coin du but", "clearance": "vers l'avant", "approach": "près du ballon"}


class Plan(NamedTuple):
    purpose: Literal["chase", "approach", "shot", "pass", "clearance"]
    cap: str
    start: Point
    aim: Point
    strength: float
    target: str = ""  # the name of what is aimed at

    def flick(self, degrees: float = 0, times: float = 1) -> Flick:
        x, y = towards(self.start, self.aim, min(max(self.strength * times, WEAKEST), STRONGEST))
        turn = radians(degrees)
        return Flick(self.cap, (x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn)))

    def attempt(self, hand: Hand, rng: Random) -> Flick:
        return self.flick(rng.gauss(0, hand.error), rng.gauss(1, STRENGTH_ERROR))


def reply(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    if s.phase is Phase.GUARD:
        return rng.choice(game.moves(s))
    if s.phase is Phase.THROWER:
        return (_thrower(s),)
    hand = HANDS[level]
    if not (plans := _plans(s, hand)):
        return (END,)
    plan = _rehearsed(game, s, plans, hand, rng, budget) if hand.rehearses else plans[0]
    return _move(s, plan, plan.attempt(hand, rng))


def _move(s: Position, plan: Plan, flick: Flick) -> Move:
    return (point_pick(*plan.start),) if s.phase is Phase.CONTROL else (flick.cap, point_pick(*flick.glide))


def _thrower(s: Position) -> str:
    """The player furthest from the ball, since the nearer ones are needed to receive it."""
    return max(playable(s), key=lambda cap: distance(s.spots[cap], s.spots[BALL]))


def _plans(s: Position, hand: Hand) -> list[Plan]:
    """The most natural first."""
    if s.phase is Phase.LINE_UP:
        return []
    if s.phase in APPROACHES:
        return _approaches(s)
    return _chases(s) if s.phase is Phase.CHASE else _kicks(s, hand.reach)


def _is_clear(s: Position, plan: Plan) -> bool:
    others = (spot for cap, spot in s.caps if cap not in (plan.cap, plan.target))
    return clearance(plan.start, plan.aim, others) >= LANE


def _chases(s: Position) -> list[Plan]:
    """The nearest player with a clear run. The keeper would leave his goal open, so he counts as further away."""
    spots, ball = s.spots, s.spots[BALL]
    plans = [
        Plan("chase", cap, spots[cap], ball, distance(spots[cap], ball) + FOLLOW_THROUGH, BALL) for cap in playable(s)
    ]
    return sorted(plans, key=lambda plan: (not _is_clear(s, plan), plan.strength + 3 * (plan.cap == keeper(s.turn))))


def _approaches(s: Position) -> list[Plan]:
    """Before a throw-in, a team-mate comes infield of the ball if nobody is near it."""
    spots, (x, y) = s.spots, s.spots[BALL]
    cap = min(playable(s), key=lambda cap: distance(spots[cap], (x, y)))
    if s.phase is not Phase.BEFORE_THROW or distance(spots[cap], (x, y)) <= NEAR_ENOUGH:
        return []
    aim = min(max(x + 2 * forward(s.turn), -12), 12), 0.6 * y
    return [Plan("approach", cap, spots[cap], aim, distance(spots[cap], aim))]


def _kicks(s: Position, reach: float) -> list[Plan]:
    """A clear shot, else a clear pass to the nearest team-mate ahead, else a clearance; then the long odds."""
    spots, way = s.spots, forward(s.turn)

    def plan(purpose: Literal["shot", "pass", "clearance"], aim: Point, name: str = "") -> Plan:
        start = placing.beside_holder(s, aim) if s.phase is Phase.CONTROL else spots[BALL]
        spare = {"shot": STRONGEST, "pass": FOLLOW_THROUGH, "clearance": 0}[purpose]
        return Plan(purpose, BALL, start, aim, min(distance(start, aim) + spare, STRONGEST), name)

    def span(plan: Plan) -> float:
        return distance(plan.start, plan.aim)

    may_shoot = s.phase is not Phase.THROW
    may_pass = s.phase not in (Phase.PENALTY, Phase.WARM_UP) and s.kicks + 1 < MOST_KICKS
    shots = [plan("shot", (GOAL_LINE * way, y), name) for name, y in _corners(s).items() if may_shoot]
    passes = [plan("pass", spots[cap], cap) for cap in s.outfield(s.turn) if cap != s.holder and may_pass]
    shots, passes = ([plan for plan in sorted(plans, key=span) if span(plan) <= reach] for plans in (shots, passes))
    ahead = [plan for plan in passes if (plan.aim[0] - plan.start[0]) * way > 0 or not may_shoot]
    upfield = min(spots[s.holder or BALL][0] * way + 14, GOAL_LINE - 4) * way
    clearances = [] if s.phase is Phase.PENALTY else [plan("clearance", (upfield, y)) for y in (0, 4, -4)]
    natural = [plan for plan in (*shots, *ahead, *clearances) if _is_clear(s, plan)]
    return list(dict.fromkeys((*natural, *shots, *passes, *clearances)))


def _corners(s: Position) -> dict[str, float]:
    """Where to shoot: beside the keeper, wherever he stands."""
    shift = s.spots[keeper(other(s.turn))][1] / 2 if s.phase is Phase.PENALTY else 0
    return {name: y + shift for name, y in CORNERS.items() if y * shift <= 0}


def _rehearsed(game: Rules, s: Position, plans: list[Plan], hand: Hand, rng: Random, budget: Budget) -> Plan:
    """The plan that turns out best on average, for this hand."""
    if s.phase in APPROACHES:
        return plans[0]
    plans = plans[:SHORTLIST]
    trials = max(round(budget.seconds * TRIALS_PER_SECOND / len(s.caps) / len(plans)), 1)

    def merit(plan: Plan) -> float:
        ready = s.with_spots(s.spots | {plan.cap: plan.start})
        return fmean(_worth(game, ready, plan.attempt(hand, rng)) for _ in range(trials))

    return max(plans, key=merit)


def _worth(game: Rules, s: Position, flick: Flick) -> float:
    """Roughly the goals that a flick is worth to the side that makes it."""
    run, ruling = game.judged(s, flick)
    if ruling.call is Call.GOAL:
        worth = -1.0
    elif ruling.call is Call.PENALTY:
        worth = -0.8
    elif ruling.holder:
        worth = _threat(ruling.seat, run.rest[ruling.holder])
    else:
        worth = 0.8 * _threat(ruling.seat, run.rest[BALL])
    return worth if ruling.seat == s.turn else -worth


def _threat(seat: int, point: Point) -> float:
    """What having the ball there is worth: much near the goal, and little from afar or from a narrow angle."""
    gap = length((GOAL_LINE - point[0] * forward(seat), 1.6 * point[1]))
    return max(0.85 - 0.035 * gap, 0.15)


def hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    if s.phase is Phase.GUARD:
        move = (point_pick(*pitch.home(s.turn)),)
        return [
            Hint("Au milieu du but, ton gardien ne laisse qu'un petit trou de chaque côté.", proved=False, move=move)
        ]
    if s.phase is Phase.THROWER:
        cap = _thrower(s)
        text = f"Choisis {named(game, cap)} : les joueurs plus proches pourront recevoir le ballon."
        return [Hint(text, (cap,), proved=False, move=(cap,))]
    if not (plans := _plans(s, PUPIL)):
        return [Hint("Tu peux laisser tes joueurs où ils sont.", (END,), proved=False, move=(END,))]
    plan = _rehearsed(game, s, [plan for plan in plans if _is_clear(s, plan)] or plans, PUPIL, rng, budget)
    spots = tuple(filter(None, (s.holder if s.phase is Phase.CONTROL else plan.cap, plan.target)))
    advice = Hint(_advice(game, s, plan), spots, joined=True, proved=False, move=_move(s, plan, plan.flick()))
    return [Hint(_idea(s), proved=False), advice]


def _idea(s: Position) -> str:
    if s.phase is Phase.CONTROL:
        return "Choisis d'abord où tu veux envoyer le ballon, puis pose-le de ce côté."
    if s.phase is Phase.CHASE:
        return "Cherche un joueur proche du ballon, sans adversaire sur son chemin."
    if s.phase in APPROACHES:
        return "Une passe courte est plus facile à réussir qu'une passe longue."
    if s.phase in (Phase.PENALTY, Phase.WARM_UP):
        return "Vise entre le gardien et un poteau, sans toucher ni l'un ni l'autre."
    return "Cherche une ligne droite bien libre. Plus elle est courte, mieux c'est."


def _advice(game: Rules, s: Position, plan: Plan) -> str:
    aim = _AIMS.get(plan.purpose) or f"vers {named(game, plan.target)}"
    if s.phase is Phase.CONTROL:
        return f"Pose le ballon pour pouvoir le frapper {aim}, sans que ton joueur gêne."
    force = "doucement" if plan.strength < 8 else "assez fort" if plan.strength < 16 else "très fort"
    verb = "Frappe" if s.phase in KICKS else "Lance"
    return f"{verb} {named(game, plan.cap)} {aim}, {force}. Recule le doigt dans l'autre sens."


COMPUTER = Strategy(reply, hints)
