"""A sheet as a CSV file that French Excel opens rightly: UTF-8 with a byte order mark, and semicolons."""

import csv
import io
import re

from jeux.engine.french import typeset
from jeux.engine.sheet import Grid, Page

_FORMULA = re.compile(r"\s*[=+\-@]")  # what a spreadsheet would run


def as_csv(page: Page) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";")
    chart = Grid(page.chart_title, list(page.bars), [list(page.bars.values())])
    for grid in (*page.grids, chart, page.log):
        writer.writerows([[_cell(value) for value in row] for row in ([grid.title], grid.header, *grid.rows, [])])
    return "\ufeff" + text.getvalue()


def _cell(value: str | int) -> str | int:
    if isinstance(value, int):
        return value
    return f"'{value}" if _FORMULA.match(value) else typeset(value)
