"""The site, built by its command, and a plain file server that puts it in a sub-folder."""

import os
import subprocess
import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from filelock import FileLock

from tests.browser.servers import JEUX

PREFIX = "/ecole/les-jeux"


def built_once(tmp_path_factory):
    """For all of pytest's workers."""
    place = tmp_path_factory.getbasetemp()
    folder = (place.parent if "PYTEST_XDIST_WORKER" in os.environ else place) / "Clé de l’école" / "jeux"
    with FileLock(folder.parents[1] / "site.lock"):
        if not folder.exists():
            subprocess.run([JEUX, "site", "-o", folder], check=True)
    return folder


class FileServer(ThreadingHTTPServer):
    """It sets no header of its own. `spoil(path)` may give a status and a body to send in a file's place."""

    log = ""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Files)
        self.folder, self.address = folder, f"http://127.0.0.1:{self.server_port}{PREFIX}/"
        self.is_up, self.spoil = True, lambda path: None
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, request, client, server):
        with suppress(ConnectionError):
            super().__init__(request, client, server, directory=server.folder)

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(PREFIX) if path.startswith(PREFIX) else "/outside")

    def parse_request(self):
        """A server that is down hangs up without a word."""
        return super().parse_request() and self.server.is_up

    def do_GET(self):
        if spoiled := self.server.spoil(self.path):
            self.send_response(spoiled[0])
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(spoiled[1])
        else:
            super().do_GET()

    def log_message(self, *_):
        pass
