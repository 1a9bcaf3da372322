"""A school's network, on loopback: it can block WebSockets, lag, or go down."""

import select
import socket
import socketserver
import threading
import time
from contextlib import suppress
from urllib.parse import urlsplit


class Network(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server_address):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.target = urlsplit(server_address)
        self.address = self.target._replace(netloc=f"127.0.0.1:{self.server_address[1]}").geturl()
        self.is_up, self.lets_websockets_through = True, True
        self.is_mute = False  # it keeps its lines open, and carries nothing
        self.lag = 0  # seconds, each way
        self.delivered = 0  # bytes, to the tablets
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.is_up = False
        self.shutdown()
        self.server_close()


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        network = self.server
        with suppress(OSError), socket.create_connection(("127.0.0.1", network.target.port)) as onward:
            ends = {self.request: onward, onward: self.request}
            while network.is_up:
                for end in select.select([] if network.is_mute else list(ends), [], [], 0.1)[0]:
                    data = end.recv(65536)
                    if not data or (b"Upgrade: websocket" in data and not network.lets_websockets_through):
                        return
                    network.delivered += len(data) * (end is onward)
                    time.sleep(network.lag)
                    ends[end].sendall(data)
