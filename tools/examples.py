"""The example requests, as `examples/index.toml` lists them."""

import json
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent


class Example(NamedTuple):
    name: str
    route: str
    summary: str
    expect: dict[str, object]
    status: int = 200

    @property
    def text(self) -> str:
        return (ROOT / "examples" / "requests" / f"{self.name}.json").read_text("utf-8")

    @property
    def body(self) -> Any:
        return json.loads(self.text)


EXAMPLES = [
    Example(name, **facts)
    for name, facts in tomllib.loads((ROOT / "examples/index.toml").read_text("utf-8")).items()
]
