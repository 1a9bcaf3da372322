"""« Envoyer ce jeu »: a game's settings as a form, and back."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypedDict

from jeux.engine.game import LEVELS
from jeux.engine.options import Choice, Option, Switch, Words
from jeux.engine.race import Race
from jeux.game import Game
from jeux.match import new_seed
from jeux.search.exact import is_studied
from jeux.table import forms
from jeux.table.referee import PUPIL
from jeux.table.setup import Setup

FREE = "Au choix de l'élève"
DEAL = "graine"
PAIRED = "tablette"  # as an opponent


class SendingForm(TypedDict):
    options: list[forms.Field]
    terms: list[forms.Field]
    carried: list[str]  # what goes with it, and was set on the game's own page


def form_for(setup: Setup) -> SendingForm:
    game = setup.game()
    options = [
        forms.field(name, declared, game.options[name])
        for name, declared in game.declared().items()
        if not (isinstance(declared, Words) or declared.is_dress)
    ]
    terms = [forms.field(name, declared, declared.default) for name, declared in _terms(setup, game).items()]
    has_words = any(isinstance(game.declared()[name], Words) and value for name, value in setup.options.items())
    carried = (
        ["les mots de la semaine"] * has_words
        + ["le défi"] * bool(setup.challenge)
        + ["la position"] * bool(setup.position)
    )
    return {"options": options, "terms": terms, "carried": carried}


def _terms(setup: Setup, game: Game[Any]) -> dict[str, Option]:
    """By the name of their link parameter. Each has the setup's value as its default."""
    computers = (
        {level: f"Ordinateur, niveau {level}" for level in LEVELS} if game.computer.has_levels else {1: "Ordinateur"}
    )
    opponents = {"": FREE, f"{PUPIL}": "Un élève, sur la même tablette", PAIRED: "Une autre tablette, tirée au sort"}
    opponents |= {f"{level}": words for level, words in computers.items()}
    opponent = PAIRED if setup.table else "" if setup.level is None else f"{setup.level}"
    years = {"": FREE} | {year.lower(): year for year in game.years}
    is_fresh = not setup.query()
    terms: dict[str, Option | bool] = {
        "level": game.seats > 1 and Choice("Adversaire", opponent, opponents),
        "annee": Choice("Questions", setup.year, years),
        "indices": not isinstance(game.computer, Race) and Switch("Indices et aides permis", setup.hints),
        "chercher": is_studied(game) and Switch("« Chercher » permis", setup.allows_study),
        "apprendre": bool(game.initiation) and Switch("Commencer par « Apprendre »", setup.learning),
        "lecture": Switch("Lecture facile", setup.easy_reading),
        "fruits": Switch("Des fruits à la place des classes", setup.neutral_years),
        DEAL: Switch("Même donne pour tous", setup.seed is not None),
        # A ladder of challenges is climbed by changing them.
        "reglages": Switch("Autres réglages permis", bool(game.ladder) if is_fresh else setup.adjustable),
    }
    return {name: term for name, term in terms.items() if isinstance(term, Option)}


def filled(setup: Setup, options: Mapping[str, str], terms: Mapping[str, str]) -> Setup:
    """An option that she leaves as usual is not fixed, unless all are."""
    usual = setup.usual.options
    chosen = {name: value for name, value in {**setup.options, **setup.read(options)}.items() if value != usual[name]}
    setup = replace(setup, options=chosen, level=None, year="", table="")
    terms = {**terms, "level": f"{PUPIL}"} if terms.get("level") == PAIRED else terms
    if terms.get(DEAL) != "oui":
        setup = replace(setup, seed=None, starter=setup.starter if setup.position else None)
    elif setup.seed is None:
        setup = replace(setup, seed=new_seed())
    setup = setup.with_settings(f"{name}={text}" for name, text in terms.items() if text and name != DEAL)
    return replace(setup, study=None) if setup.study == setup.hints else setup
