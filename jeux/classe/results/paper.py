"""The grid on paper and as a spreadsheet, and each pupil's half-page."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from jeux.classe.results.grid import ALONE, HELPED, KEY, NOT_YET, Grid, PupilRow
from jeux.engine.kit import fitting
from jeux.engine.scene import Scene
from jeux.paper.blocks import Block, Sheet, paragraph, picture
from jeux.table.sheet.export import rows_as_csv

TITLE = "Bilan de la classe"
COLUMNS = 7  # objectives on a page
BOARD = 92, 76  # millimetres
_SHADES = {ALONE: 255, HELPED: 235, NOT_YET: 195}  # of grey


class Souvenir(NamedTuple):
    who: str
    game: str
    day: str
    board: Scene
    sentence: str


def called(number: int, name: str) -> str:
    return f"{number}. {name}" if name else f"N°\u00a0{number}"


def as_csv(grid: Grid) -> str:
    return rows_as_csv([["Numéro", "Prénom", *grid["objectives"]], *map(_fields, grid["rows"])])


def _fields(row: PupilRow) -> list[str | int]:
    return [row["number"], row["name"], *(cell["words"] if cell else "" for cell in row["cells"])]


def grid_sheets(grid: Grid, label: str) -> Iterator[Sheet]:
    for first in range(0, len(grid["objectives"]), COLUMNS):
        columns = slice(first, first + COLUMNS)
        table = {
            "kind": "mastery",
            "header": grid["objectives"][columns],
            "rows": [_row(row, columns) for row in grid["rows"]],
        }
        yield Sheet(TITLE, label, [table, paragraph(KEY) | {"kind": "small"}])


def _row(row: PupilRow, columns: slice) -> Block:
    cells = [(cell["words"], _SHADES[cell["level"]]) if cell else ("", 255) for cell in row["cells"][columns]]
    return {"who": called(row["number"], row["name"]), "cells": cells}


def souvenir_sheets(souvenirs: Iterable[Souvenir]) -> list[Sheet]:
    halves = [each._asdict() | {"board": picture(each.board, fitting(each.board, BOARD))} for each in souvenirs]
    return [Sheet("Ma partie", "", [{"kind": "halves", "items": halves}])]
