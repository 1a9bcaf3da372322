"""What `jeux classe` keeps from one day to the next, so that printed QR codes and stored matches still work."""

import json
from pathlib import Path
from typing import NamedTuple

from jupyter_core.paths import jupyter_config_dir

from widgets.classe.code import is_code


class Kept(NamedTuple):
    code: str
    host: str
    port: int


def path() -> Path:
    return Path(jupyter_config_dir()) / "jeux-de-classe.json"


def recall() -> Kept | None:
    """None the first time, and if the file is damaged."""
    try:
        stored = json.loads(path().read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    match stored:
        case {"code": code, "host": str(host), "port": int(port)} if is_code(code) and 0 < port < 2**16:
            return Kept(code, host, port)
    return None


def keep(kept: Kept) -> None:
    draft = path().with_suffix(".draft")
    draft.parent.mkdir(parents=True, exist_ok=True)
    draft.touch(0o600)
    draft.write_text(json.dumps({"format": 1, **kept._asdict()}), encoding="utf-8")
    draft.replace(path())
