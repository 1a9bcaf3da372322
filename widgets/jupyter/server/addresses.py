"""Paths as they are typed, or cut out of a sentence: « /Hex », « /hex. », « /hex/ »."""

from urllib.parse import unquote

from jeux.engine.french import folded


def tidied(path: str) -> str:
    return folded(unquote(path)).rstrip("/.,;:!)» \u00a0\u202f")


def with_query(path: str, query: str) -> str:
    return f"{path}?{query}" if query else path
