"""The piece in the pupil's hand, as her picks describe it: its name, flips and turns, then where its middle is.

Flips and turns count from the way it lay when it was taken: in the box, or on the figure.
"""

import math
from collections.abc import Collection
from typing import NamedTuple

from jeux.engine.french import listed, sentence
from jeux.engine.game import Move
from jeux.engine.scene import Point, picked_point, point_pick
from jeux.familles.casse_tete.tangram.geometry import Polygon, middle, moved, near
from jeux.familles.casse_tete.tangram.pieces import Piece, flipped, form_of, forms, turned
from jeux.familles.casse_tete.tangram.silhouette import Silhouette, is_clear

TURN, FLIP, PUT_AWAY = "tourner", "retourner", "ranger"
REACH = 0.6  # in units: a piece let go this near to a place slips into it
FAVOUR = 0.25  # corners can be closer together than a finger can aim, so a place that leads to the end seems nearer


class Hand(NamedTuple):
    figure: Silhouette
    piece: Piece
    home: Polygon | None  # where it was taken from, if not from the box
    others: Collection[Polygon]  # the other pieces on the figure
    form: Polygon
    at: Point | None = None  # None until it is moved

    @classmethod
    def taking(cls, figure: Silhouette, piece: Piece, home: Polygon | None, laid: Collection[Polygon]) -> "Hand":
        others = [place for place in laid if place != home]
        return cls(figure, piece, home, others, form_of(home) if home else figure.at_rest(piece))

    def after(self, pick: str) -> "Hand | None":
        """None for a pick that means nothing, or changes nothing."""
        if point := picked_point(pick):
            return self._replace(at=point)
        form = {TURN: turned(self.form, self.figure.step), FLIP: flipped(self.form)}.get(pick, self.form)
        return self._replace(form=form) if form != self.form else None

    def over(self, place: Polygon) -> "Hand":
        return self._replace(form=form_of(place), at=picked_point(point_pick(*middle(place))))

    @property
    def where(self) -> Point | None:
        """Its middle, unless it is still in the box. A piece on the figure turns on the spot."""
        return self.at or (middle(self.home) if self.home else None)

    @property
    def picks(self) -> Move:
        first = form_of(self.home) if self.home else self.figure.at_rest(self.piece)
        flips, turns = forms(first, self.figure.step)[self.form]
        return self.piece.name, *[FLIP] * flips, *[TURN] * turns, *([point_pick(*self.at)] if self.at else [])

    @property
    def is_taken_off(self) -> bool:
        return bool(self.home and self.at and not self.figure.touches(near(self.at)))

    def hovering(self) -> Polygon | None:
        """Where it is, if that is neither the box nor the place that it was taken from."""
        if not self.where or len(self.picks) == 1:
            return None
        return moved(self.form, near(middle(self.form)), near(self.where))

    def trouble(self) -> str:
        """Why it is not laid."""
        called = sentence(self.piece.called)
        if not (place := self.hovering()):
            return f"{called} attend que tu lui donnes une place."
        faults = ["dépasse de la figure"] * (not self.figure.holds(place))
        faults += ["chevauche une autre pièce"] * (not is_clear(place, self.others))
        return f"{called} {listed(faults) or 'ne touche aucun coin : pousse-le un peu'}."

    def landing(self) -> Polygon | None:
        """The place that it would slip into."""
        if not (where := self.where):
            return None
        gaps = {place: math.dist(where, middle(place)) for place in self.figure.places(self.form, self.others)}
        within_reach = [place for place in gaps if gaps[place] <= REACH]
        good = set[Polygon]().union(*self.figure.completions(self.others))
        return min(within_reach, key=lambda place: gaps[place] - FAVOUR * (place in good), default=None)

    def exact_place(self) -> Polygon | None:
        """The new place that its picks name, to the hundredth."""
        places = self.figure.places(self.form, self.others) if self.at else ()
        return next((place for place in places if place != self.home and self.over(place).at == self.at), None)
