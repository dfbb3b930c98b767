"""Fuzz with atheris: `python -m tests.fuzz notation|body|sheet|workbook -max_total_time=600`.

It is not part of `make test`, and needs `pip install atheris`.
"""

import io
import json
import sys
import tempfile
import zipfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["operations", "schemas", "scoring", "service"]):
    from operations.output import as_bytes
    from operations.registry import OPERATIONS
    from schemas.notation import spellings
    from schemas.notation.reader import read_meld, read_tiles
    from schemas.notation.typed import read_typed
    from schemas.words import WORDS
    from scoring.findings import FaultError
    from scoring.legality import is_meld
    from scoring.rules import DEFAULT_RULES
    from scoring.tiles import CODES
    from service.responses import problem_body

from tools.examples import EXAMPLES, ROOT

PIECES = [
    *spellings.TILE_NAMES,
    *spellings.RANKS,
    *spellings.RUNS,
    *" ,，、\ufe0f１Ｓ?",
    "red",
    "神",
    *"t[]碰杠吃暗",
]
CHARSETS = [None, "gbk", "utf-8", "utf-16"]
NAMES = list(OPERATIONS)


def check_refusal(refusal):
    assert refusal.faults
    for words in WORDS.values():
        for error in json.loads(problem_body(422, refusal.faults, words))["errors"]:
            assert len(error["message"]) < 700, error


def notation(data):
    """Text is refused, or read as tiles whose plain spelling reads the same."""
    as_pieces = "".join(PIECES[byte % len(PIECES)] for byte in data)
    for text in (data.decode(errors="replace"), as_pieces):
        for kind in (None, "chow", "kong"):
            try:
                assert all(map(is_meld, read_typed(text, kind)[1])), text
            except FaultError as refusal:
                check_refusal(refusal)
        try:
            tiles = read_tiles(read_meld(text)[1])
        except FaultError as refusal:
            check_refusal(refusal)
            continue
        plain = " ".join("财" if t == spellings.CAISHEN else CODES[t] for t in tiles[:64])
        assert read_tiles(plain) == tiles[:64], text


def answer(name, content, charset=None):
    """It is answered in every format, or refused."""
    operation = OPERATIONS[name]
    try:
        parsed = operation.read(content, charset)
        for form in ("json", *operation.formats):
            as_bytes(operation.answer(parsed, DEFAULT_RULES, WORDS["zh"], form, "full"))
    except FaultError as refusal:
        check_refusal(refusal)


def body(data):
    """The first byte chooses an operation and a charset."""
    if data:
        choice, place = divmod(data[0], len(NAMES))
        answer(NAMES[place], data[1:], CHARSETS[choice % len(CHARSETS)])


def sheet(data):
    answer("season", data)


def _parts_of_a_workbook():
    season = OPERATIONS["season"]
    sheet = season.read((ROOT / "examples/season/december.csv").read_bytes(), None)
    with zipfile.ZipFile(
        io.BytesIO(season.answer(sheet, DEFAULT_RULES, WORDS["zh"], "xlsx", "full"))
    ) as book:
        return {name: book.read(name) for name in book.namelist()}


PARTS = _parts_of_a_workbook()


def workbook(data):
    """The first byte chooses which part of a good workbook the rest replaces."""
    if data:
        with zipfile.ZipFile(file := io.BytesIO(), "w") as book:
            for place, (name, part) in enumerate(PARTS.items()):
                book.writestr(name, data[1:] if place == data[0] % len(PARTS) else part)
        answer("season", file.getvalue())


def seeds(target):
    if target is workbook:
        yield from (bytes([place]) + part for place, part in enumerate(PARTS.values()))
    for example in EXAMPLES:
        name = example.route.removeprefix("/v1/")
        text = json.dumps(example.body, ensure_ascii=False, separators=(",", ":"))
        if target is body:
            codecs = ("utf-8", "gb18030", "utf-16")
            yield from (bytes([NAMES.index(name)]) + text.encode(codec) for codec in codecs)
        elif target is sheet and name == "match":
            yield as_bytes(
                OPERATIONS[name].answer(example.body, DEFAULT_RULES, WORDS["zh"], "csv", "full")
            )
    if target is sheet:
        yield (ROOT / "examples/season/december.csv").read_bytes()
        yield from (path.read_bytes() for path in (ROOT / "tests/data/sheets").iterdir())
        yield b"date;table;winner;a;b\n2026-12-04;1;a;+5;-5\n;;;1,200;(1200)\ntotal;;;1205;-1205\n"


if __name__ == "__main__":
    target = {"notation": notation, "body": body, "sheet": sheet, "workbook": workbook}[sys.argv[1]]
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds(target)):
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([sys.argv[0], corpus, "-timeout=5", *sys.argv[2:]], target)
        atheris.Fuzz()
