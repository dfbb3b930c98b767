"""Run `deploy/nginx.conf` for real, before servers on loopback."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.servers import ROOT, Server, free_port, serving


@contextmanager
def nginx_before(first: Server, second: Server) -> Iterator[Server]:
    port = free_port()
    site = (ROOT / "deploy/nginx.conf").read_text()
    for name, here in (("longgang-1:8000", first.port), ("longgang-2:8000", second.port)):
        site = site.replace(name, f"127.0.0.1:{here}")
    site = site.replace("listen 8080", f"listen 127.0.0.1:{port}")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = "".join(f"{kind}_temp_path {folder}/{kind};\n" for kind in kinds)
        config = Path(folder, "nginx.conf")
        config.write_text(
            f"daemon off; pid {folder}/pid; events {{}}\nhttp {{\n{temporary}{site}}}"
        )
        nginx = shutil.which("nginx") or "/usr/sbin/nginx"
        with serving([nginx, "-e", "stderr", "-c", config], port=port) as proxy:
            yield proxy
