import tomllib

import pytest

from service.settings import SettingsError, read_settings
from tests.servers import ROOT


def rules_from(path):
    return read_settings({"LONGGANG_RULES": str(path)}).rules


def test_a_version_1_rules_file_opens_whole():
    path = ROOT / "tests/data/rules-v1.toml"
    assert rules_from(path).changed == tomllib.loads(path.read_text())["rules"]


def test_the_example_rules_files_load():
    assert rules_from(ROOT / "examples/club-rules.toml").cap == 400
    assert len(rules_from(ROOT / "examples/online-rules.toml").changed) == 15


@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16", "gbk"])
def test_a_rules_file_from_notepad_loads(tmp_path, codec):
    path = tmp_path / "club.toml"
    path.write_bytes("# 本桌规则\r\nversion = 1\r\n[rules]\r\ncap = 400\r\n".encode(codec))
    assert rules_from(path).changed == {"cap": 400}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('version = 1\n[rules]\ndoubling = "all"', "rules.doubling: .*named, every_tai"),
        ("version = 1\n[rules]\ncap = 305", "rules.cap: .*10 from 100 to 10000"),
        ("version = 1\n[rules]\ncap = 2026-01-01", "rules.cap: .*2026"),
        ("version = 1\n[rules]\ncaps = 400", "rules.caps: .*`cap`"),
        ("version = 1\ncap = 400", r"cap: .*\[rules\]"),
        ("[rules]\ncap = 400", "version: .*version = 1"),
        ("version = 2", "version: .*one of 1"),
        ("version = 1\n[rules]\ndoubling = named", "is not TOML: .*line 3"),
    ],
)
def test_a_bad_rules_file_names_the_file_the_key_and_the_values(tmp_path, text, said):
    path = tmp_path / "club.toml"
    path.write_text(text)
    with pytest.raises(SettingsError, match=f"club.toml: {said}"):
        rules_from(path)
