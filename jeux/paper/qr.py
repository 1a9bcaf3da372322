"""QR codes. One is stamped on a finished PDF, since a site's sheets are typeset before its address is known."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from jeux.paper.blocks import Sheet

if TYPE_CHECKING:
    import segno

CAPTION = "Pour jouer à la maison"

_PLACE = re.compile(rb"\n(\d+) 0 obj\s*<<[^>]*?/Subtype ?/Image[^>]*?/Width (\d+)")
_TRAILER = re.compile(rb"trailer\s*<<(.*)>>\s*startxref\s*(\d+)\s*%%EOF\s*$", re.DOTALL)
_FORM = (
    b"/Type/XObject/Subtype/Form/BBox[-3 0 1 1]"
    b"/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>>>>>"
)


def code(link: str) -> "segno.QRCode":
    import segno  # noqa: PLC0415 (slow, and most pages never draw one)

    return segno.make(link, micro=False)


def with_places(sheets: Iterable[Sheet], number: int) -> Iterator[Sheet]:
    return (sheet._replace(place=number) for sheet in sheets)


def stamped(pdf: bytes, links: Mapping[int, str]) -> bytes:
    """Each place gets the code of its number's link. The PDF is added to, as the standard's incremental update."""
    trailer = _TRAILER.match(pdf, pdf.rindex(b"trailer"))
    assert trailer
    update, index = b"\n", b""
    for name, number in _PLACE.findall(pdf):
        drawing = _drawing(links[int(number)])
        index += b"%s 1\n%010d 00000 n \n" % (name, len(pdf) + len(update))
        update += b"%s 0 obj\n<<%s/Length %d>>\nstream\n%s\nendstream\nendobj\n" % (name, _FORM, len(drawing), drawing)
    ending = b"trailer\n<<%s/Prev %s>>\nstartxref\n%d\n%%%%EOF\n" % (trailer[1], trailer[2], len(pdf + update))
    return pdf + update + b"xref\n0 1\n0000000000 65535 f \n" + index + ending


def _drawing(link: str) -> bytes:
    """In a square of side 1, as an image is; the caption is on its left."""
    rows = code(link).matrix
    runs = [
        f"{run.start()} {len(rows) - 1 - y} {len(run[0])} 1 re"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\x01+", row)
    ]
    caption, module = f"BT /F 0.19 Tf -2.12 0.7 Td ({CAPTION}) Tj ET", f"{1 / len(rows):.5f}"
    return f"0 g {caption} {module} 0 0 {module} 0 0 cm {' '.join(runs)} f".encode("cp1252")
