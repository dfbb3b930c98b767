import ast
import datetime
import doctest
import enum
import graphlib
import pickle
import subprocess
import sys

import pytest

import longgang
from tests.api import PLAIN, brief, hand, post
from tests.servers import ROOT
from tools.examples import EXAMPLES

# Each package may import those after it.
LAYERS = ["longgang", "service", "offline", "operations", "schemas", "scoring"]
# So may each room of `scoring/`. Its own modules come last.
ROOMS = ["referee", "audit", "advice", "table", "worth", "reading", None]


@pytest.mark.parametrize(
    "example", [e for e in EXAMPLES if hasattr(longgang, e.route[4:])], ids=lambda e: e.name
)
def test_it_answers_as_the_route_does(example):
    expected = post(f"{example.route}?lang=zh", example.text).json
    try:
        answer = getattr(longgang, example.route[4:])(**example.body, lang="zh-CN")
    except longgang.RefusedError as refusal:
        answer, expected = refusal.errors, expected["errors"]
    assert answer == expected


def test_the_docstrings_show_calls_that_work():
    assert doctest.testmod(longgang.library) == (0, 17)


def test_answers_belong_to_the_caller():
    def spoil(value):
        for inner in list(value.values() if isinstance(value, dict) else value):
            if isinstance(inner, dict | list):
                spoil(inner)
        value.clear()

    request = hand(rules={"cap": 400})
    before = repr(answer := longgang.score(**request))
    spoil(answer)
    assert repr(longgang.score(**request)) == before


def test_a_refusal_is_a_readable_value_error():
    with pytest.raises(ValueError, match=r"^/hand: There are 3 tiles") as refusal:
        longgang.score(**hand("123m"))
    assert brief(pickle.loads(pickle.dumps(refusal.value)).errors) == ["wrong_tile_count /hand"]


def test_pythons_own_values_are_read_as_json_would_carry_them():
    wind = enum.Enum("Wind", {"SOUTH": "south"}, type=str).SOUTH
    given = hand(tuple(PLAIN["hand"].split()), seat_wind=wind, winning_tile=7, tile_map={7: "1m"})
    assert longgang.score(**given) == longgang.score(**PLAIN)
    assert (
        longgang.match(players=("a", "b"), date=datetime.date(2026, 12, 4))["date"] == "2026-12-04"
    )


LOOP = []
LOOP.append(LOOP)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"hu": float("nan"), "hand": None}, "invalid_value /hu"),
        ({"hu": 10**5000, "hand": None}, "invalid_value /hu"),
        ({"hand": {"1m"}}, "invalid_value /hand"),
        ({"hand": b"123m"}, "invalid_value /hand"),
        ({"hand": ["\ud800"]}, "invalid_encoding /hand/0"),
        ({"hand": LOOP}, "too_deep"),
        ({"tile_map": {1: "E", "1": "S"}}, "duplicate_key /tile_map"),
        ({"lang": "fr"}, "invalid_value /lang"),
        ({"seat": "E"}, "unknown_field /seat"),
    ],
    ids=range(9),
)
def test_what_json_could_not_carry_is_refused(changes, expected):
    with pytest.raises(longgang.RefusedError) as refusal:
        longgang.score(**hand(**changes))
    assert brief(refusal.value.errors) == [expected]


def test_the_library_and_the_command_run_without_the_server():
    program = (
        "import sys\n"
        "sys.modules.update(dict.fromkeys(['flask', 'werkzeug', 'gevent', 'gunicorn']))\n"
        "from longgang.command import main; main(['score', 'examples/requests/score.json'])"
    )
    assert b"80" in subprocess.check_output([sys.executable, "-c", program], cwd=ROOT)


@pytest.mark.parametrize("package", LAYERS)
def test_imports_point_one_way_in_the_form_that_the_wheel_rewrites(package):
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                name = (getattr(node, "module", None) or node.names[0].name).partition(".")[0]
                assert name not in LAYERS[: LAYERS.index(package)], path
                assert name not in LAYERS or isinstance(node, ast.ImportFrom), path
                assert package != "scoring" or name in {package, *sys.stdlib_module_names}, path


def test_the_rooms_of_scoring_import_one_way_and_no_modules_make_a_circle():
    def room(module):
        return ROOMS.index(name if (name := f"{module}.".split(".")[1]) in ROOMS else None)

    imports = {}
    for path in (ROOT / "scoring").rglob("*.py"):
        module = ".".join(path.relative_to(ROOT).with_suffix("").parts)
        assert path.parent.name in (*ROOMS, "scoring"), path
        imports[module] = {
            imported
            for node in ast.walk(ast.parse(path.read_text("utf-8")))
            if isinstance(node, ast.ImportFrom) and node.module.startswith("scoring")
            for alias in node.names
            for imported in (node.module, f"{node.module}.{alias.name}")
        }
        assert [other for other in imports[module] if room(other) < room(module)] == [], path
    graphlib.TopologicalSorter(imports).prepare()


def test_every_cache_whose_keys_come_from_a_request_is_bounded():
    finite = {
        "caishen",
        "wild_tiles",
        "_groups",
        "_listed",
    }  # keyed by tiles and seats
    unbounded = {
        thing.__name__
        for name, module in list(sys.modules.items())
        if name.startswith(("scoring", "schemas", "operations"))
        for thing in vars(module).values()
        if hasattr(thing, "cache_info") and thing.cache_info().maxsize is None
    }
    assert unbounded == finite
