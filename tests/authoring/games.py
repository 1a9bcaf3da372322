"""Games as a teacher would write them, with the names that `jeux` exports and no others."""

from typing import NamedTuple

from jeux import CHANCE, Game, Grid, Outcome, option


class Total(NamedTuple):
    turn: int
    total: int


class Course(Game):
    """La course à 20"""

    but: int = option("Nombre à atteindre", 20, between=(5, 50))

    def start(self):
        return Total(0, 0)

    def moves(self, s):
        return [(str(n),) for n in (1, 2) if s.total + n <= self.but]

    def play(self, s, move):
        return Total(1 - s.turn, s.total + int(move[0]))

    def outcome(self, s):
        return Outcome((1 - s.turn,), f"{self.but} est atteint.")


class Pawns(NamedTuple):
    turn: int
    pions: tuple


class Rangees(Game):
    """Les rangées"""

    taille = option("Taille", 3, between=(3, 9))
    longueur = option("Pions à aligner", 3, between=(3, 5))

    @property
    def grille(self):
        return Grid(self.taille, self.taille)

    def start(self):
        return Pawns(0, (frozenset(), frozenset()))

    def aligne(self, s):
        return any(ligne <= s.pions[1 - s.turn] for ligne in self.grille.lines(self.longueur))

    def moves(self, s):
        prises = s.pions[0] | s.pions[1]
        return [] if self.aligne(s) else [(case,) for case in self.grille.cells if case not in prises]

    def play(self, s, move):
        return Pawns(1 - s.turn, tuple(pions | {move[0]} if n == s.turn else pions for n, pions in enumerate(s.pions)))

    def outcome(self, s):
        return Outcome((1 - s.turn,), "Les pions sont alignés.") if self.aligne(s) else Outcome((), "Tout est plein.")

    def draw(self, s):
        return self.grille.draw({case: self.side(n) for n in (0, 1) for case in s.pions[n]})

    def why_not(self, s, picks):
        return f"La case {picks[0]} est prise."


class Glissade(Game):
    """La glissade

    Two pawns a side slide, back and forth if they like, until one reaches the far row.
    """

    grille = Grid(3, 3)

    def start(self):
        return Pawns(0, (frozenset({"a1", "b1"}), frozenset({"b3", "c3"})))

    def moves(self, s):
        if any(case[1] == "13"[s.turn] for case in s.pions[1 - s.turn]):
            return []
        prises = s.pions[0] | s.pions[1]
        return {(a, b) for a in s.pions[s.turn] for b in self.grille.neighbours(a) if b not in prises}

    def play(self, s, move):
        return Pawns(1 - s.turn, tuple(pions ^ set(move) if n == s.turn else pions for n, pions in enumerate(s.pions)))

    def outcome(self, s):
        return Outcome([1 - s.turn], "La partie est finie.")

    def draw(self, s):
        return self.grille.draw({case: self.side(n) for n in (0, 1) for case in s.pions[n]})


class Heaps(NamedTuple):
    turn: int
    tas: tuple


class Nim(Game):
    """Les trois tas"""

    def start(self):
        return Heaps(0, (3, 5, 7))

    def moves(self, s):
        return [(nom, str(n)) for nom, tas in zip("ABC", s.tas, strict=True) for n in range(1, tas + 1)]

    def play(self, s, move):
        tas = (n - int(move[1]) * (nom == move[0]) for nom, n in zip("ABC", s.tas, strict=True))
        return Heaps(1 - s.turn, tuple(tas))

    def outcome(self, s):
        return Outcome((1 - s.turn,), "Le dernier jeton est pris.")


class Purses(NamedTuple):
    turn: int
    joueur: int
    points: tuple
    en_jeu: int


class Cochon(Game):
    """Le cochon"""

    seats = 3

    def start(self):
        return Purses(0, 0, (0, 0, 0), 0)

    def moves(self, s):
        if max(s.points) >= 20:
            return []
        return [(face,) for face in "123456"] if s.turn == CHANCE else [("lancer",), *[("garder",)] * bool(s.en_jeu)]

    def play(self, s, move):
        suivant = (s.joueur + 1) % 3
        if move == ("lancer",):
            return s._replace(turn=CHANCE)
        if move not in (("garder",), ("1",)):
            return s._replace(turn=s.joueur, en_jeu=s.en_jeu + int(move[0]))
        gain = s.en_jeu * (move == ("garder",))
        return Purses(suivant, suivant, tuple(p + gain * (n == s.joueur) for n, p in enumerate(s.points)), 0)

    def outcome(self, s):
        return Outcome((s.points.index(max(s.points)),), "20 points sont atteints.")


class Jugs(NamedTuple):
    turn: int
    petit: int
    grand: int


class Bidons(Game):
    """Les bidons

    They hold 3 and 5 litres, and must measure 4.
    """

    seats = 1

    def start(self):
        return Jugs(0, 0, 0)

    def moves(self, s):
        gestes = [(geste, bidon) for geste in ("remplir", "vider", "verser") for bidon in ("petit", "grand")]
        return [] if s.grand == 4 else [geste for geste in gestes if self.play(s, geste) != s]

    def play(self, s, move):
        if move[0] != "verser":
            return s._replace(**{move[1]: {"petit": 3, "grand": 5}[move[1]] * (move[0] == "remplir")})
        flot = min(s.petit, 5 - s.grand) if move[1] == "petit" else -min(s.grand, 3 - s.petit)
        return Jugs(0, s.petit - flot, s.grand + flot)

    def outcome(self, s):
        return Outcome((0,), "Il y a 4 litres dans le grand bidon.")


GAMES = (Course(), Rangees(), Rangees(taille=6, longueur=4), Glissade(), Nim(), Cochon(), Bidons())
