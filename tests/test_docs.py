"""The docs, the examples and the generated files say what the service does."""

import doctest
import re
import shutil
import subprocess
import sys
from functools import reduce

import pytest
from openapi_spec_validator import validate

from tests.api import client, post
from tests.contract import SPEC, check_answer
from tests.servers import ROOT, clean_environment
from tools.examples import EXAMPLES
from tools.generate import generated

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*.md")]
# A call by curl or by the command, and straight after it the block that shows its answer.
CALL = re.compile(r"```sh\n((?:curl|longgang) [^`]*)```\n\n```\w+\n(.*?)```", re.S)
CALLS = {page.name: calls for page in PAGES if (calls := CALL.findall(page.read_text("utf-8")))}


@pytest.mark.slow
@pytest.mark.parametrize("page", CALLS)
def test_documented_calls_give_the_answers_that_are_shown(server, page, tmp_path):
    """A page's calls run in turn, since one may read the file that another wrote."""
    if not shutil.which("curl"):
        pytest.skip("curl is not installed")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    here = {"cwd": tmp_path, "env": clean_environment(PYTHONPATH=str(ROOT))}
    for call, shown in CALLS[page]:
        call = call.replace("http://127.0.0.1:8000", server.url)
        call = re.sub(r"(?m)(^|\| )longgang ", rf"\1{sys.executable} -m longgang ", call)
        output = subprocess.run(call, shell=True, capture_output=True, **here).stdout.decode()
        if shown.startswith("{"):  # JSON is shown with more spaces than it is sent with.
            output, shown = (re.sub(r"\s", "", text) for text in (output, shown))
        pattern = ".*".join(re.escape(part.strip()) for part in shown.split("…"))
        assert re.fullmatch(pattern, output.strip(), re.S), (call, output)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_python_examples_run_as_shown(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    text = "\n".join(re.findall(r"```pycon\n(.*?)```", page.read_text("utf-8"), re.S))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, bool(tried)) == (0, page.name == "library.md")


def test_the_readmes_and_the_guides_show_calls():
    assert {"README.md", "README.zh-CN.md", "integration.md", "sheets.md"} <= CALLS.keys()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.name)
def test_an_example_gives_what_it_expects(example):
    response = post(example.route, example.text)
    assert response.status_code == example.status
    for pointer, value in example.expect.items():
        steps = [int(step) if step.isdigit() else step for step in pointer.split("/")[1:]]
        assert reduce(lambda inner, step: inner[step], steps, response.json) == value


def test_every_example_is_listed():
    assert {path.stem for path in ROOT.glob("examples/requests/*")} == {e.name for e in EXAMPLES}


def test_generated_files_are_up_to_date():
    stale = [path.name for path, text in generated().items() if path.read_text("utf-8") != text]
    assert stale == [], "run `make generate`"


def test_the_spec_is_valid_and_served():
    validate(SPEC)
    assert client.get("/openapi.yaml").data == (ROOT / "openapi.yaml").read_bytes()
    for route in (route for route, methods in SPEC["paths"].items() if "get" in methods):
        check_answer(client.get(route))


def test_the_spec_declares_no_default_for_a_generated_client_to_send():
    for schema in SPEC["components"]["schemas"].values():
        assert not any("default" in field for field in schema.get("properties", {}).values())
