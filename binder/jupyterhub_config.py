"""A JupyterHub in which each pupil lands on the games and can do nothing else. See docs/hub.md.

jupyterhub -f binder/jupyterhub_config.py
"""

import os
import sys

from jeux.search import store

IDLE = int(os.getenv("JEUX_HUB_IDLE", "900"))  # seconds without any traffic, after which a pupil's server is stopped

c = get_config()  # noqa: F821

c.JupyterHub.bind_url = "http://127.0.0.1:8000"  # behind the school's own HTTPS server
c.JupyterHub.active_server_limit = 60
c.JupyterHub.implicit_spawn_seconds = 1  # a stopped server starts again without the hub asking, in English

# No accounts: whoever reaches the hub gets a nameless, temporary user.
c.JupyterHub.authenticator_class = "tmp"
c.Authenticator.allow_all = True

# Every pupil's server runs as the hub's own user. It runs no code of the pupil's and writes no file of hers.
c.JupyterHub.spawner_class = "simple"
c.Spawner.http_timeout = 120
c.Spawner.env_keep = ["PATH", "LANG"]
c.Spawner.environment = {"JEUX_CACHE": str(store.folder())}  # or each pupil would work out the solver's tables anew
c.Spawner.cmd = ["jupyter-standaloneproxy"]  # checks the hub's cookie, and passes the request on


def games_only(spawner):
    games = ["jeux", "--no-browser", "--port={port}", f"--prefixe={spawner.server.base_url}"]
    spawner.args = ["--absolute-url=True", "--timeout=90", "--", *games]


c.Spawner.pre_spawn_hook = games_only

culler = ["-m", "jupyterhub_idle_culler", f"--timeout={IDLE}", f"--cull-every={max(IDLE // 10, 1)}"]
c.JupyterHub.services = [{"name": "idle-culler", "command": [sys.executable, *culler]}]
c.JupyterHub.load_roles = [
    {
        "name": "idle-culler",
        "services": ["idle-culler"],
        "scopes": ["list:users", "read:users:activity", "read:servers", "delete:servers"],
    }
]
c.JupyterHub.last_activity_interval = max(IDLE // 10, 1)
