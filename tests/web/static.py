"""A static host, as plain as any: it knows no WebAssembly, and the site is not at its root."""

import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PATH = "/a%20club/mahjong/"


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, request, address, host):
        self.extensions_map = host.types
        super().__init__(request, address, host, directory=host.folder)

    def do_GET(self):
        name = self.path.rpartition("/")[2]
        self.server.asked.append(name)
        if name in self.server.held:
            self.server.released.wait(60)
        if not self.path.startswith(PATH) or name in self.server.missing:
            return self.send_error(404)
        self.path = self.path.removeprefix(PATH[:-1])
        del self.headers["If-Modified-Since"]  # Two builds may be of the same second.
        return super().do_GET()

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """A test may make files `missing`, or have them `held` until `released` is set."""

    request_queue_size = 128

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Files)
        self.folder, self.port, self.path = folder, self.server_port, PATH
        self.asked, self.missing, self.held, self.released = [], set(), set(), threading.Event()
        self.types = {".wasm": "application/octet-stream"}
        self.url = f"http://localhost:{self.port}{PATH}"

    def handle_error(self, *_):
        pass  # A browser that is closed drops its downloads.


@contextmanager
def hosting(folder):
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.released.set()
            host.shutdown()
