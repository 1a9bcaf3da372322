"""The sheet for real caps: a tally for the match in progress, and a league table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from jeux.engine.sheet import Entry, Grid, Keys, Page, ScoreSheet
from jeux.familles.adresse.foot_caps.rules import Rules

# What is tallied: its key's label, then its row's.
EVENTS = {
    "but": ("But", "Buts"),
    "tir": ("Tir", "Tirs"),
    "passe": ("Passe réussie", "Passes réussies"),
    "perte": ("Passe ratée", "Passes ratées"),
    "faute": ("Faute", "Fautes"),
    "touche": ("Touche", "Touches"),
    "penalty": ("Penalty", "Penaltys"),
}
FULL_TIME = "fin"
WIN, DRAW = 3, 1


def events_in(game: Rules) -> dict[str, tuple[str, str]]:
    return {event: labels for event, labels in EVENTS.items() if game.fouls or event not in ("faute", "penalty")}


@dataclass
class Fixture:
    teams: tuple[int, ...]
    tally: Counter[tuple[int, str]] = field(default_factory=Counter)
    finished: bool = False

    def goals(self, team: int) -> tuple[int, int]:
        """For and against."""
        (rival,) = set(self.teams) - {team}
        return self.tally[team, "but"], self.tally[rival, "but"]


def fixtures(entries: Sequence[Entry]) -> list[Fixture]:
    """An entry names two teams, or an event such as `0:but`, or full time."""
    played: list[Fixture] = []
    for entry in entries:
        if len(entry) == 2:
            played.append(Fixture(tuple(map(int, entry))))
        elif entry == (FULL_TIME,):
            played[-1].finished = True
        else:
            team, event = entry[0].split(":")
            played[-1].tally[int(team), event] += 1
    return played


def league(names: Sequence[str], played: Sequence[Fixture]) -> Grid:
    """Ranked by points, then goal difference, then goals scored."""
    rows = []
    for team, name in enumerate(names):
        scores = [match.goals(team) for match in played if match.finished and team in match.teams]
        won, drawn = sum(a > b for a, b in scores), sum(a == b for a, b in scores)
        scored, conceded = sum(a for a, _ in scores), sum(b for _, b in scores)
        rows.append((name, WIN * won + DRAW * drawn, won, drawn, len(scores) - won - drawn, scored, conceded))
    rows.sort(key=lambda row: (-row[1], row[6] - row[5], -row[5]))
    return Grid("Classement", ("Équipe", "Points", "Gagnés", "Nuls", "Perdus", "Buts pour", "Buts contre"), rows)


class FootSheet(ScoreSheet):
    names = tuple(f"Équipe {letter}" for letter in "ABCDEF")
    follows = ("turns", "fouls")
    player = "Équipe"
    timed = True

    def page(self, game: Rules, names: Sequence[str], entries: Sequence[Entry]) -> Page:
        played, events = fixtures(entries), events_in(game)
        log = Grid(
            "Les matchs",
            ("Match", "Équipe", *(plural for _, plural in events.values())),
            [
                (rank, names[team], *(match.tally[team, event] for event in events))
                for rank, match in enumerate(played, 1)
                for team in match.teams
            ],
        )
        goals = {name: sum(match.tally[team, "but"] for match in played) for team, name in enumerate(names)}
        if played and not played[-1].finished:
            prompt, keys, grids = self._in_play(game, names, played[-1])
        else:
            prompt, grids = f"Match n° {len(played) + 1}, en {game.turns} tours : choisis les deux équipes.", []
            keys = [Keys("Qui joue ?", {str(team): name for team, name in enumerate(names)}, "any")]
        return Page(prompt, keys, [*grids, league(names, played)], "Buts marqués", goals, log)

    def _in_play(self, game: Rules, names: Sequence[str], match: Fixture) -> tuple[str, list[Keys], list[Grid]]:
        (home, away), events = match.teams, events_in(game)
        keys = [
            Keys(names[team], {f"{team}:{event}": label for event, (label, _) in events.items()}, "at once")
            for team in match.teams
        ]
        rows = [(plural, match.tally[home, event], match.tally[away, event]) for event, (_, plural) in events.items()]
        scored, conceded = match.goals(home)
        return (
            f"{names[home]} {scored} – {conceded} {names[away]}",
            [*keys, Keys("Arbitre", {FULL_TIME: "Fin du match"}, "at once")],
            [Grid("Ce match", ("Action", names[home], names[away]), rows)],
        )

    def objection(self, game: Rules, names: Sequence[str], entries: Sequence[Entry], entry: Entry) -> str:
        between_matches = not entries or entries[-1] == (FULL_TIME,)
        return "Choisis exactement deux équipes." if between_matches and len(entry) != 2 else ""


SHEET = FootSheet()
