"""49 · Foot cap's."""

from jeux.drawing import football
from jeux.drawing.marks import arrow
from jeux.drawing.theme import WHITE
from jeux.engine.game import Example
from jeux.engine.scene import Box, Line, Plane, Scene
from jeux.familles.adresse.foot_caps import drawing, learning, paper, pitch, players, questions, scene, words
from jeux.familles.adresse.foot_caps.pitch import BALL
from jeux.familles.adresse.foot_caps.rules import Rules
from jeux.familles.adresse.foot_caps.sheet import SHEET
from jeux.geometry.vectors import moved, towards


class FootCaps(Rules):
    why_not = words.refusal
    tell = words.told
    computer = players.COMPUTER
    kit = paper.kit
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS
    sheet = SHEET

    def example(self) -> Example:
        plane, goal = Plane((-66, 125), 26), (pitch.GOAL_LINE, 0)
        spots = {"a2": (3.6, -3.4), BALL: (4.6, -2.3), "a3": (8.6, 2), "b2": (9.4, -2.4), "b1": pitch.home(1)}
        passing, shooting = towards(spots[BALL], spots["a3"], 1), towards(spots["a3"], (pitch.GOAL_LINE, 1.5), 1)
        set_down = moved(spots["a3"], shooting, 1.6)
        arrows = (
            (moved(spots[BALL], passing, 0.7), moved(spots["a3"], passing, -0.6)),
            (moved(set_down, shooting, 0.7), (pitch.GOAL_LINE + 0.6, 1.45)),
        )
        first = int(self.warm_up)  # a warm-up has no pass, only the shot
        passer, receiver = (words.named(self, cap) for cap in ("a2", "a3"))
        description = f"Une passe, puis un tir : {receiver} marque à côté du gardien."
        caption = (
            f"Le ballon quitte {passer} et touche {receiver} : la passe est réussie. Tu le poses dans l'anneau, "
            "puis tu tires entre le gardien et le poteau. But !"
        )
        if self.warm_up:
            description = "Un tir : le ballon entre à côté du gardien."
            caption = "À l'échauffement, tu peux lancer le ballon tout de suite. Il entre : but !"
        picture = Scene(400, 250, description=description).plus(
            drawing.lawn(Box(0, 0, 400, 250), 44),
            Line(((plane.place(*goal)[0], 0), (plane.place(*goal)[0], 250)), stroke=drawing.CHALK),
            drawing.goal(plane.place(*goal), plane.unit, 0, self.side(1).colour),
            () if self.warm_up else scene.control_ring(plane, spots["a3"]),
            *(arrow([plane.place(*start), plane.place(*end)], WHITE) for start, end in arrows[first:]),
            (football.ball(plane.place(*at), pitch.RADIUS * plane.unit) for at in (spots[BALL], set_down)[first:]),
            (
                drawing.cap(self.side(seat), pitch.number_of(cap), plane.place(*at), plane.unit)
                for cap, at in spots.items()
                if (seat := pitch.seat_of(cap)) is not None
            ),
        )
        return Example(picture, caption)


GAME = FootCaps
