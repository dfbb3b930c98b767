"""Fuzz with atheris: `python -m tests.fuzz notation|body -max_total_time=600`.

It is not part of `make test`, and needs `pip install atheris`.
"""

import io
import json
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["schemas", "scoring", "service"]):
    from schemas import spellings
    from schemas.notation import read_tiles
    from schemas.words import WORDS
    from scoring.findings import RefusedError
    from scoring.rules import DEFAULT_RULES
    from scoring.tiles import CODES
    from service.api import ROUTES
    from service.body import read_body
    from service.decoding import decode
    from service.parsing import parse
    from service.replies import json_reply, problem_body

from tools.examples import EXAMPLES

PIECES = [*spellings.WORDS, *spellings.RANKS, *spellings.RUNS, *" ,，、\ufe0f１Ｓ?", "red", "神"]
TYPES = ["", "application/json; charset=gbk", "text/plain; charset=utf-8", "a; charset=utf-16"]
PATHS = list(ROUTES)


def check_refusal(refusal):
    assert refusal.faults
    for words in WORDS.values():
        for error in json.loads(problem_body(422, refusal.faults, words))["errors"]:
            assert len(error["message"]) < 700, error


def notation(data):
    """Text is refused, or read as tiles whose plain spelling reads the same."""
    as_pieces = "".join(PIECES[byte % len(PIECES)] for byte in data)
    for text in (data.decode(errors="replace"), as_pieces):
        try:
            tiles = read_tiles(text)
        except RefusedError as refusal:
            check_refusal(refusal)
            continue
        plain = " ".join("财" if t == spellings.CAISHEN else CODES[t] for t in tiles[:64])
        assert read_tiles(plain) == tiles[:64], text


def body(data):
    """The first byte chooses a route and a Content-Type. The rest is answered or refused."""
    if not data:
        return
    route, raw = ROUTES[PATHS[data[0] % len(PATHS)]], data[1:]
    environ = {"wsgi.input": io.BytesIO(raw), "wsgi.input_terminated": True}
    words = WORDS["zh"]
    try:
        text = decode(read_body(environ), TYPES[data[0] // len(PATHS) % len(TYPES)])
        answer = route.operation(parse(text), DEFAULT_RULES, words)
    except RefusedError as refusal:
        check_refusal(refusal)
        return
    json_reply(answer, words)
    for render in route.renderers.values():
        render(answer, words).encode()


if __name__ == "__main__":
    target = {"notation": notation, "body": body}[sys.argv[1]]
    with tempfile.TemporaryDirectory() as corpus:
        for example in EXAMPLES if target is body else ():
            for codec in ("utf-8", "gb18030", "utf-16"):
                text = json.dumps(example.body, ensure_ascii=False, separators=(",", ":"))
                seed = bytes([PATHS.index(example.route)]) + text.encode(codec)
                Path(corpus, f"{example.name}-{codec}").write_bytes(seed)
        atheris.Setup([sys.argv[0], corpus, "-timeout=5", *sys.argv[2:]], target)
        atheris.Fuzz()
