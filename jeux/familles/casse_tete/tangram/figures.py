"""The figures that have a name. Only their outlines are kept: the search finds the fillings."""

from jeux.familles.casse_tete.tangram.geometry import ONE, lattice_point, read, tidied
from jeux.familles.casse_tete.tangram.pieces import ALL_SEVEN, PIECES
from jeux.familles.casse_tete.tangram.silhouette import Silhouette


def _squared(title: str, corners: str, pieces: str = "") -> Silhouette:
    return Silhouette(title, tidied(read(corners)), pieces=tuple(PIECES[name] for name in pieces.split()) or ALL_SEVEN)


def _tilted(title: str, corners: str) -> Silhouette:
    return Silhouette(title, tidied(lattice_point(x // ONE, y // ONE, tilted=True) for x, y in read(corners)), "tilted")


def _free(title: str, corners: str) -> Silhouette:
    return Silhouette(title, tidied(read(corners)), lattice=None)


SAILBOAT = "1,0 2,0 3,1 2,1 1,2 1,1 0,1"  # it only illustrates the rule, so it gives nothing away
SAILBOAT_PIECES = ("moyen", "parallelogramme", "petit-1")

SMALL = {
    "barque": _squared("la barque", "1,0 2,0 3,1 0,1", "carre petit-1 petit-2"),
    "cabane": _squared("la cabane", "0,0 2,0 2,1 1,2 0,1", "moyen carre petit-1 petit-2"),
    "coeur": _squared("le cœur", "2,0 4,2 3,3 2,2 1,3 0,2", "grand-1 grand-2 moyen petit-1 petit-2"),
}
PICTURES = {
    "fleche": _squared("la flèche", "0,1 2,1 2,0 4,2 2,4 2,3 0,3"),
    "fusee": _squared("la fusée", "0,0 1,1 2,0 2,4 1,5 0,4"),
    "sapin": _squared("le sapin", "2,0 3,0 3,1 4,1 3,2 4,2 2,4 0,2 1,2 0,1 2,1"),
    "pont": _squared("le pont", "0,0 1,0 2,1 3,1 4,0 5,0 5,2 0,2"),
    "toupie": _squared("la toupie", "2,0 4,2 3,3 3,4 2,4 2,3 1,3 0,2"),
    "chat": _squared("le chat", "0,0 3,0 3,1 2,1 2,4 1,3 0,4"),
    "canard": _squared("le canard", "2,0 4,0 5,1 5,2 2,2 1,3 0,2 1,2 1,1"),
    "papillon": _squared("le papillon", "0,0 2,2 4,0 4,4 2,2 0,4"),
    "sablier": _squared("le sablier", "0,0 4,0 2,2 4,4 0,4 2,2"),
    "chevron": _squared("le chevron", "0,0 2,0 4,2 2,4 0,4 2,2"),
}
# Too little like their names to be put before the pupils unasked.
SKETCHES = {
    "tortue": _squared("la tortue", "1,0 4,0 5,1 4,1 2,3 0,1"),
    "couronne": _squared("la couronne", "0,0 4,0 4,3 2,1 0,3"),
    "botte": _squared("la botte", "0,0 4,0 4,1 2,1 2,3 0,3"),
}
SHAPES = {
    "carre": _tilted("le grand carré", "2,0 4,2 2,4 0,2"),
    "triangle": _squared("le triangle", "0,0 4,0 4,4"),
    "rectangle": _squared("le rectangle", "0,0 4,0 4,2 0,2"),
    "parallelogramme": _squared("le grand parallélogramme", "0,0 4,0 6,2 2,2"),
    "trapeze": _squared("le trapèze", "0,0 6,0 4,2 2,2"),
}
FREE = {
    "maison": _free(
        "la maison",
        "0,0 4r,0 4r,2r 0.5+4r,2r -0.5+4r,1+2r -0.5+4r,2+2r -1.5+4r,2+2r -1.5+4r,1+2r -0.5+2r,4r -0.5,2r 0,2r",
    ),
    "chat-assis": _free(
        "le chat assis",
        "-2+2r,-2-2r 1+2r,-2-2r 2+2r,-1-2r 1+2r,-1-2r 2r,-2-2r 2r,-2r 0,0 0,2r -r,r -2r,2r -2r,0 -r,-r -1,-1 0,-2 "
        "0,-4r",
    ),
    "chien": _free(
        "le chien",
        "0,0 -1+2r,-1+2r 1+2r,-1+2r 4r,0 4r,2 5r,2+r 5r,2+3r 4r,2+2r 4r,2 -2+4r,2 0,4r 0.5,4r 0.5,2+4r -1.5,4r 0,4r",
    ),
    "renard": _free(
        "le renard",
        "0,0 -1+2r,-1+2r 1+2r,-1+2r 4r,0 4r,2 1+4r,1 2+4r,1 1+4r,2 -2+4r,2 0,4r r,5r r,7r 0,6r -r,7r -r,5r 0,4r",
    ),
    "lapin": _free(
        "le lapin",
        "2-2r,-1 2,-1 2,1 0,3 0,3.5 2r,3.5 3r,3.5+r r,3.5+r 0,3.5 0,3.5+2r -r,3.5+r 0,3.5 -1,3.5 -1,2.5 0,2.5 0,2 "
        "-r,2-r 0,2-2r 0,1 2-2r,-1+2r",
    ),
    "girafe": _free("la girafe", "0,0 -1+2r,-1+2r 1+2r,-1+2r 4r,0 4r,2 -2+4r,2 r,3r r,7r 0,8r -2r,6r 0,6r"),
    "cygne": _free("le cygne", "1,0 3,0 3+2r,2r 3-2r,2r 1,2 r,1+r 0,1+2r 0,1+4r -r,1+5r -1-r,5r -r,5r -r,1+r"),
    "oiseau": _free("l'oiseau", "2-r,-2-r 2+r,-2-r 2,-2 4+r,r 4+r,3r 4-2r,0 1,0 1,1 0,1 -1,0 0,0 2,-2"),
    "poisson": _free("le poisson", "0,-2 2,0 0,2 0,2r -2r,0 -1-2r,1 -2-2r,1 -1-2r,0 -4r,0 -4r,-2r -2r,0 0,-2r"),
    "bonhomme": _free("le bonhomme", "-1,-3 0,-2 1,-3 1,0 2,0 3,1 2,1 1,0 0,0 r,r 0,2r -r,r 0,0 -1,0 -1-2r,-2r -1,-2r"),
    "danseuse": _free(
        "la danseuse",
        "0,-3-2r r,-3-r 0,-3 2,-3 0,-1 1,0 2,0 3,1 2,1 1,0 0,0 r,r 0,2r -r,r 0,0 -1,0 -2,1 -2,0 -1,0 0,-1 -2,-3 0,-3",
    ),
    "coureur": _free(
        "le coureur",
        "-1-2r,-3-2r -2r,-2-2r 0,-2-2r 0,-1-4r 2r,-1-2r 2r,-2-2r 1+2r,-2-2r 0,-1 0,0 1,-1 2,-1 1,0 -0.5,0 "
        "-0.5+r,r -0.5,2r -0.5-r,r -0.5,0 -2,0 0,-2 -2r,-2-2r -1-2r,-2-2r",
    ),
    "voilier": _free(
        "le voilier", "1,0 3,0 4,1 2,1 2,1.5 4,1.5 2,3.5 2,1+4r 2+2r,1+4r 2+r,1+5r 2-r,1+5r 2,1+4r 2-2r,1+2r 2,1 0,1"
    ),
    "helicoptere": _free(
        "l'hélicoptère",
        "0,-4r 2r,-2r 0,0 1,0 2,1 1,1 0,0 -1,1 -2,0 0,0 -r,-r -3r,-r -4r,-2r -5r,-r -6r,-2r -5r,-3r -4r,-2r -2r,-2r",
    ),
    "bougie": _free("la bougie", "-2r,-2r 4r,-2r 2r,0 0.5,0 0.5,2 0,2 r,2+r r,2+3r 0,2+2r 0,2 -0.5,2 -0.5,0 -2r,0"),
    "theiere": _free(
        "la théière", "0,0 2,0 2,1 2+r,1-r 2+2r,1 2+r,1+r 2,1 2,2 1,3 1+r,3+r 1-r,3+r 1,3 0,2 0,1 -1,2 -2,2"
    ),
}
FIGURES = SMALL | PICTURES | SKETCHES | SHAPES | FREE
