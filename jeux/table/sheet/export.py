"""A sheet as a CSV file that French Excel opens rightly: UTF-8 with a byte order mark, and semicolons."""

import csv
import io
import re
from collections.abc import Iterable

from jeux.engine.french import typeset
from jeux.engine.sheet import Grid, Page

_FORMULA = re.compile(r"\s*[=+\-@]")  # what a spreadsheet would run


def as_csv(page: Page) -> str:
    chart = Grid(page.chart_title, list(page.bars), [list(page.bars.values())])
    grids = (*page.grids, chart, page.log)
    return rows_as_csv(row for grid in grids for row in ([grid.title], grid.header, *grid.rows, []))


def rows_as_csv(rows: Iterable[Iterable[str | int]]) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(map(_cell, row) for row in rows)
    return "\ufeff" + text.getvalue()


def _cell(value: str | int) -> str | int:
    if isinstance(value, int):
        return value
    return f"'{value}" if _FORMULA.match(value) else typeset(value)
