"""Rewrite every generated file: `make generate`. A test fails if one is out of date."""

import re
from pathlib import Path
from typing import Literal

from schemas.answers.reference import rules_answer
from schemas.words import WORDS
from scoring.rules import DEFAULT_RULES, PRESETS
from tools.examples import ROOT
from tools.library_types import library_types_text
from tools.postman import collection_text
from tools.spec import build_spec, spec_text

_TABLE = re.compile(r"(<!-- make generate: (\w+) -->\n).*?(?=<!-- end -->)", re.DOTALL)
_HEADINGS = {
    "en": (
        "| name | decides | default | other values | `online` |",
        "{minimum} to {maximum}, in steps of {step}",
    ),
    "zh": ("| 名称 | 管什么 | 默认 | 其他选择 | `online` |", "{minimum} 到 {maximum}，每档 {step}"),
}
_ENTRY_HEADINGS = {"en": "| code | name | when | default |", "zh": "| 代码 | 名称 | 条件 | 默认 |"}


def _rules_table(language: str) -> str:
    heading, span = _HEADINGS[language]
    rows = [heading, "| --- | --- | --- | --- | --- |"]
    for rule in rules_answer(DEFAULT_RULES, WORDS[language])["house_rules"]:
        if "range" in rule:
            default, others = f"`{rule['default']}`", [span.format(**rule["range"])]
        else:
            default, *others = (
                f"`{str(v['value']).lower()}` {v['meaning']}" for v in rule["values"]
            )
        online = PRESETS["online"].changed.get(rule["name"])
        cells = [f"`{rule['name']}`", rule["meaning"], default, "<br>".join(others)]
        cells.append("" if online is None else f"`{str(online).lower()}`")
        rows.append(f"| {' | '.join(cells)} |")
    return "\n".join(rows) + "\n"


def _entries_table(table: Literal["hu", "tai"], language: str) -> str:
    words = WORDS[language]
    rows = [_ENTRY_HEADINGS[language], "| --- | --- | --- | --- |"]
    for entry in rules_answer(DEFAULT_RULES, words)[table]:
        usual = words.worth(entry["name"], entry["default"])
        rows.append(f"| `{entry['code']}` | {entry['label']} | {entry['meaning']} | {usual} |")
    return "\n".join(rows) + "\n"


def _with_tables(page: str, language: str) -> str:
    tables = {
        "rules": _rules_table(language),
        "hu": _entries_table("hu", language),
        "tai": _entries_table("tai", language),
    }
    return _TABLE.sub(lambda marker: marker[1] + tables[marker[2]], page)


def generated() -> dict[Path, str]:
    spec = build_spec()
    files = {
        ROOT / "openapi.yaml": spec_text(spec),
        ROOT / "longgang/types.py": library_types_text(spec["components"]["schemas"]),
        ROOT / "examples/longgang.postman_collection.json": collection_text(),
    }
    for language, name in (("en", "house-rules.md"), ("zh", "house-rules.zh-CN.md")):
        page = ROOT / "docs" / name
        files[page] = _with_tables(page.read_text("utf-8"), language)
    return files


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8", newline="\n")
