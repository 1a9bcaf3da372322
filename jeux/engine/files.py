"""Text files, as Notepad and Excel save them."""

from typing import NamedTuple


class TextKind(NamedTuple):
    """Neither of ours is prose: judged as such, a list with ★ for bullets would pass for Mac Roman."""

    encodings: tuple[str, ...]  # of two that fit equally well, the first is taken
    judged: int  # bytes at the start that must look like text


WORDS = TextKind(("ascii", "utf_8", "utf_16", "cp1252", "mac_roman"), judged=0)
JSON = TextKind(("ascii", "utf_8", "utf_16", "utf_16_be", "utf_16_le", "cp1252"), judged=32)


def readings(data: bytes, kind: TextKind) -> list[str]:
    """The likeliest first."""
    from charset_normalizer import from_bytes  # noqa: PLC0415 (slow, and most pages never open a file)

    return [str(text) for text in from_bytes(data, steps=1, chunk_size=kind.judged, cp_isolation=[*kind.encodings])]
