"""Refusals. Their messages are French and can be shown to a pupil as they are."""

from jeux.engine.french import typeset


class JeuxError(Exception):
    """The base of every refusal."""

    def __init__(self, message: str) -> None:
        super().__init__(typeset(message))


class MoveError(JeuxError):
    """A move that the rules forbid."""


class OptionError(JeuxError):
    """An unknown game or option, or a value out of range."""


class RecordError(JeuxError):
    """A file that is not a saved match that this version can open."""


class UnreadableError(JeuxError):
    """An entry that is neither right nor wrong, because it is not an answer at all."""
