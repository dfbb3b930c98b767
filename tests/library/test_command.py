import json
import os
import pty
import select
import subprocess
import sys

import pytest

from tests.api import hand, ok
from tests.servers import ROOT, clean_environment

README_HAND = json.loads((ROOT / "examples/requests/score.json").read_text("utf-8"))


def test_flags_and_a_file_give_the_routes_answer(run):
    flags = '"123m 456m 789s 5p 99p 22s" --meld CCC --flowers 3f --seat south --caishen 5p'
    receipt = ok("/v1/score?format=text&lang=zh", README_HAND)
    assert run(f"score {flags} --win 5m --self-draw --lang zh") == (0, receipt, "")
    _, out, _ = run("score examples/requests/score.json --format json")
    assert json.loads(out) == ok("/v1/score", README_HAND)


@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16", "gbk"])
def test_standard_input_in_any_encoding_to_any_terminal(codec):
    body = json.dumps(hand(seat_wind="南"), ensure_ascii=False).encode(codec)
    command, env = (
        [sys.executable, "-m", "longgang", "score"],
        clean_environment(PYTHONIOENCODING="ascii"),
    )
    output = subprocess.check_output(command, input=body, cwd=ROOT, env=env)
    assert output.decode() == ok("/v1/score?format=text", hand())


def test_a_rules_file(run):
    _, out, _ = run("score examples/requests/score.json --rules examples/online-rules.toml")
    assert "House rules: Online rules" in out


@pytest.mark.parametrize("command", ["score", "waits", "advice"])
def test_the_example_in_the_help_works(run, command):
    example = run(f"{command} --help")[1].partition("example:\n  longgang ")[2].splitlines()[0]
    assert run(example)[::2] == (0, "")


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("score examples/requests/score-refused.json", 1, "/hand: There are 5 of 3m"),
        ("settle README.md", 1, "README.md: This is not valid JSON at line 1"),
        (
            "season examples/season/december.csv examples/requests/score.json",
            1,
            "score.json: /hand: ",
        ),
        ("score 123m", 2, "add --seat and --caishen"),
        ("score 123m --caishen 5p", 2, "--seat"),
        ("score examples/requests/score.json --self-draw", 2, "go with tiles"),
        ("match nothing.json", 2, "cannot read nothing.json"),
        ("score --format csv", 2, "invalid choice"),
        ("score --lang fr", 2, "en or zh"),
        ("score --rules README.md", 2, "is not TOML"),
        ("season examples/season/december.csv --alias x", 2, "NAME=PLAYER"),
    ],
)
def test_refusals_and_wrong_usage(run, line, status, said):
    got, out, err = run(line)
    assert (got, out, said in err) == (status, "", True), err


def test_a_season_of_files_names_them_in_its_warnings(run):
    saved = "tests/data/match-v1.json"
    _, out, _ = run(f"season {saved} {saved} examples/requests/season.json --alias 小陈=陈姐")
    assert f"the same match as the one at {saved}" in out
    out = out.partition("How the sheet")[0]
    assert ("陈姐" in out, "老王" in out, "4 matches" in out) == (True, False, True)


def test_output_goes_to_a_file_in_the_format_of_its_name(run, tmp_path):
    line = f"season 'tests/data/sheets/1[56]-*' --year 2026 --to 2026-03-31 --output {tmp_path}"
    assert run(f"{line}/out.json") == (0, "", "")
    answer = json.loads((tmp_path / "out.json").read_bytes())
    assert [sheet["source"][-3:] for sheet in answer["sheets"]] == ["txt", "csv"]
    assert (len(answer["matches"]), run(f"{line}/out.xlsx")[0]) == (2, 0)
    assert (tmp_path / "out.xlsx").read_bytes().startswith(b"PK")
    assert run(f"season {tmp_path}/out.xlsx --output {tmp_path}/out.xlsx")[0] == 2


@pytest.mark.parametrize("redirect", ["> /dev/full", ">&-", "--output /nowhere/x"])
def test_output_that_cannot_be_written_is_no_refusal(redirect):
    line = f"{sys.executable} -m longgang rules {redirect}"
    done = subprocess.run(line, shell=True, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (74, 1), done.stderr


def test_a_terminal_is_sent_nothing_that_it_would_obey(run, tmp_path):
    assert "\x1b" not in run("score --\x1b[2J\u202e")[2]
    (tmp_path / "m.json").write_text(json.dumps({"players": ["a\u202e\x9b", "b"]}))
    out = run(f"match {tmp_path}/m.json --format json")[1]
    assert (out.isascii(), json.loads(out)["players"][0]) == (True, "a\u202e\x9b")


def test_the_help_follows_the_language(run, monkeypatch):
    assert "翻出的牌" in run("score --help --lang zh")[1]
    monkeypatch.setenv("LONGGANG_LANG", "zh")
    assert "启动服务" in run("--help")[1]


@pytest.mark.parametrize(
    "line",
    [
        "audit log --rules club.toml --output club.toml",
        "audit log --rules club.toml --write-rules club.toml",
        "audit log --write-rules new --output ./new",
        "audit log --write-rules new > new",
        "audit log --tile-map club.toml --output link",
        "audit --output log < log",
        "audit log >> log",
        "rules --rules club.toml --output hard",
    ],
)
def test_no_output_replaces_an_input_or_another_output(line, tmp_path):
    files = {"log": b'{"draw": true, "paid": {"east": 0}}', "club.toml": b"version = 1"}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "link").symlink_to("club.toml")
    (tmp_path / "hard").hardlink_to(tmp_path / "club.toml")
    done = shell(f"longgang {line}", tmp_path)
    assert (done.returncode, "would be lost" in done.stderr) == (2, True), done.stderr
    assert {name: (tmp_path / name).read_bytes() for name in files} == files


def shell(line, folder):
    line = line.replace("longgang ", f"{sys.executable} -B -m longgang ")
    here = {"cwd": folder, "env": clean_environment(PYTHONPATH=str(ROOT))}
    return subprocess.run(line, shell=True, capture_output=True, text=True, **here)


@pytest.mark.parametrize(
    "line",
    [
        f"longgang season {ROOT}/examples/season/december.csv --output old.xlsx",
        f"cat {ROOT}/examples/generated-log.jsonl | longgang audit --output old.xlsx",
    ],
    ids=["the output", "the copy of a pipe"],
)
def test_a_write_that_fails_leaves_the_old_file(line, tmp_path):
    (tmp_path / "old.xlsx").write_text("last week")
    done = shell(f"ulimit -f 1; {line}", tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (74, 1), done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["last week"]


def test_output_keeps_a_link_and_a_mode_and_can_be_a_stream(tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to("real")
    line = "longgang rules --output link; echo first > all; longgang rules --output /dev/stdout"
    piped = shell(f"{line} >> all; longgang rules --output /dev/stdout", tmp_path).stdout
    assert ((tmp_path / "link").is_symlink(), (tmp_path / "real").stat().st_mode) == (
        True,
        0o100600,
    )
    assert (tmp_path / "real").read_text("utf-8") == piped != ""
    assert (tmp_path / "all").read_text("utf-8") == f"first\n{piped}"


@pytest.mark.parametrize(("command", "said"), [("season", "a sheet"), ("match", "a JSON object")])
def test_an_empty_file_is_spoken_of_as_a_file(run, tmp_path, command, said):
    (tmp_path / "empty").touch()
    errors = run(f"{command} {tmp_path}/empty")[2]
    assert (said in errors, "body" in errors) == (True, False)


def test_a_sheets_flag_can_be_for_one_of_several_files(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.csv").write_text("date,x,y\n2026-05-01,1,-1\n2026-05-02,2,-1")
    (tmp_path / "b.csv").write_text("date,x,y\n2026-06-01,10,-10\n2026-06-02,20,-20")
    advice = run("season a.csv b.csv")[2].rpartition("(`")[2].rstrip("`).")
    assert advice == "--skip-rows 'a.csv!3'"
    post = run(f"season a.csv b.csv {advice} --settled-to 2026-05-31 --format chat")[1]
    assert ("x +31" in post, "y pays x 30" in post) == (True, True)


def test_a_rules_file_is_told_where_starting_chips_go(run, tmp_path):
    (tmp_path / "club.toml").write_text("version = 1\n[rules]\nstarting_chips = 200")
    errors = run(f"rules --rules {tmp_path}/club.toml")[2]
    assert ("A match sets it" in errors, "tai_chips" in errors) == (True, False)


def test_a_doubt_is_paid_only_with_its_flag(run, tmp_path):
    deal = {"winner": "a", "seats": {"a": {"hu": 300}, "b": {}}}
    (tmp_path / "m.json").write_text(json.dumps({"players": ["a", "b"], "deals": [deal]}))
    for line in (
        f"match {tmp_path}/m.json",
        f"season {tmp_path}/m.json",
        "score 555p --seat south --caishen 5p --lost",
    ):
        status, out, err = run(line)
        assert (status, out, "as_stated" in err) == (1, "", True)
        status, out, _ = run(f"{line} --as-stated")
        assert (status, "It was counted as stated." in out) == (0, True)


def test_in_a_terminal_a_question_is_asked_and_its_command_is_given(run):
    sheet = ROOT / "tests/data/misread/21-third-row-is-the-sum.csv"
    status, _, said = run(f"season {sheet}")
    assert (status, "It is a result: `keep_rows` (`--keep-rows 4`)" in said) == (1, True)

    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"9\n1\n")
    command = [sys.executable, "-m", "longgang", "season", str(sheet), "--format", "chat"]
    post = subprocess.run(
        command, cwd=ROOT, stdin=terminal, stderr=terminal, stdout=subprocess.PIPE, check=True
    )
    shown = b""
    while b"--format chat --keep-rows 4" not in shown:
        assert select.select([keyboard], [], [], 5)[0], shown.decode()
        shown += os.read(keyboard, 4096)
    assert "阿明 +120" in post.stdout.decode()
    assert shown.count(b"Which is it") == 2
