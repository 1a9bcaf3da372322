"""What proves that a browser is the teacher's: one key for her machine, and one for each phone that she has paired."""

import secrets
from dataclasses import dataclass, field
from itertools import count

INVITATION = 300  # seconds for which a pairing code can be scanned
MOST_PHONES = 4


def new_key() -> str:
    return secrets.token_urlsafe(16)


def _match(key: str, given: str) -> bool:
    return secrets.compare_digest(key.encode(), given.encode(errors="replace"))


@dataclass(frozen=True)
class Phone:
    number: int
    key: str
    paired_at: float


@dataclass
class Keys:
    machine: str = field(default_factory=new_key)
    phones: list[Phone] = field(default_factory=list)
    invitation: tuple[str, float] | None = field(default=None, init=False)  # a code, and when it lapses

    def admit(self, key: str) -> bool:
        return _match(self.machine, key) or self.is_phone(key)

    def is_phone(self, key: str) -> bool:
        return any(_match(phone.key, key) for phone in self.phones)

    def invite(self, now: float) -> str:
        self.invitation = new_key(), now + INVITATION
        return self.invitation[0]

    def invites(self, code: str, now: float) -> bool:
        return self.invitation is not None and now < self.invitation[1] and _match(self.invitation[0], code)

    def pair(self, code: str, now: float) -> str | None:
        """A code serves once."""
        if not self.invites(code, now):
            return None
        number = next(n for n in count(1) if all(phone.number != n for phone in self.phones))
        self.invitation, self.phones = None, [*self.phones, Phone(number, new_key(), now)][-MOST_PHONES:]
        return self.phones[-1].key

    def revoke(self, number: int) -> None:
        self.phones = [phone for phone in self.phones if phone.number != number]
