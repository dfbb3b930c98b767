"""Real clients against real gunicorn: `python -m tests.clients.run`. It needs Node.js.

newman runs the Postman collection. Then two generators each make a client from `openapi.yaml`,
and a short program uses that client unedited. Everything is installed in a temporary folder.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.servers import ROOT, serving

HERE = Path(__file__).parent
SPEC = ROOT / "openapi.yaml"
NPM = ["newman@6", "swagger-typescript-api@13", "typescript@5", "@types/node@20"]


def main():
    with tempfile.TemporaryDirectory() as folder, serving() as server:
        path = f"{folder}/venv/bin:{folder}/node_modules/.bin:{os.environ['PATH']}"

        def run(*command):
            print("$", *command, flush=True)
            subprocess.run(command, cwd=folder, env={**os.environ, "PATH": path}, check=True)

        run("npm", "install", "--silent", "--prefix", ".", *NPM)
        collection = ROOT / "examples/longgang.postman_collection.json"
        run("newman", "run", collection, "--env-var", f"baseUrl={server.url}")

        run(sys.executable, "-m", "venv", "venv")
        run("pip", "install", "--quiet", "openapi-python-client")
        output = ["--meta", "none", "--output-path", "longgang_client", "--fail-on-warning"]
        run("openapi-python-client", "generate", "--path", SPEC, *output)
        run("python", shutil.copy(HERE / "use_client.py", folder), server.url)

        run(
            "swagger-typescript-api",
            "generate",
            "--path",
            SPEC,
            "--output",
            ".",
            "--name",
            "api.ts",
        )
        program = shutil.copy(HERE / "use_client.ts", folder)
        run("tsc", "--strict", "--target", "es2022", "--module", "commonjs", program)
        run("node", "use_client.js", server.url)


if __name__ == "__main__":
    main()
