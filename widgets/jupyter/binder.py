"""Binder launch links. Each pupil who follows one gets a server of their own."""

import os
import re
from urllib.parse import quote, urlsplit

from jeux import JeuxError
from jeux.engine.french import quoted
from jeux.table.setup import Setup
from widgets.web.assets import HOME

PUBLIC_BINDER = "https://mybinder.org/"

_SSH = re.compile(r"^(?:ssh://)?git@([\w.-]+)[:/]")
_BROWSING = re.compile(r"(?:/-)?/(?:tree|blob|commit|releases/tag)/([^/]+).*")


def launch_link(repository: str, setup: Setup | None = None, ref: str | None = None) -> str:
    """The link to a game, or to the home page, of the repository at that address."""
    return f"{PUBLIC_BINDER}v2/{_spec(repository, ref)}{_page(setup.notebook, setup.query()) if setup else _page(HOME)}"


def link_from_here(notebook: str, query: str = "") -> str:
    """The link that launches this same repository again, or nothing when this is not Binder."""
    request = os.environ.get("BINDER_PERSISTENT_REQUEST") or os.environ.get("BINDER_REQUEST")
    if request:
        host = os.environ.get("BINDER_LAUNCH_HOST", PUBLIC_BINDER)
        return f"{host.rstrip('/')}/{request.partition('?')[0].strip('/')}{_page(notebook, query)}"
    repository = os.environ.get("BINDER_REF_URL") or os.environ.get("BINDER_REPO_URL")
    return f"{PUBLIC_BINDER}v2/{_spec(repository)}{_page(notebook, query)}" if repository else ""


def _page(notebook: str, query: str = "") -> str:
    path = f"voila/render/notebooks/{notebook}"
    return "?urlpath=" + quote(f"{path}?{query}" if query else path, safe="")


def _spec(repository: str, ref: str | None = None) -> str:
    """BinderHub's name for a repository, from its address as a browser or git shows it."""
    address = _SSH.sub(r"https://\1/", repository.strip())
    refusal = JeuxError(
        f"{quoted(repository)} n'est pas l'adresse d'un dépôt public. "
        "Il en faut une de la forme https://github.com/PROPRIETAIRE/DEPOT."
    )
    try:
        parts = urlsplit(address if "://" in address else f"https://{address}")
    except ValueError:
        raise refusal from None
    host = (parts.hostname or "").removeprefix("www.")
    browsed = _BROWSING.search(parts.path)
    path = _BROWSING.sub("", parts.path).strip("/")
    name, ref = path.removesuffix(".git"), quote(ref or (browsed[1] if browsed else "HEAD"), safe="")
    if parts.scheme not in ("http", "https") or parts.username or not re.fullmatch(r"[\w-]+(\.[\w-]+)+", host):
        raise refusal
    if not re.fullmatch(r"[\w.~-]+(/[\w.~-]+)*", name) or (host == "github.com" and name.count("/") != 1):
        raise refusal
    if host == "github.com":
        return f"gh/{name}/{ref}"
    if host == "gitlab.com":
        return f"gl/{quote(name, safe='')}/{ref}"
    return f"git/{quote(f'{parts.scheme}://{parts.netloc}/{path}', safe='')}/{ref}"
