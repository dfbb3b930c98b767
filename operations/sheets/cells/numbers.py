"""One cell: text that a spreadsheet leaves alone, and numbers as people write them."""

import re
import unicodedata
from functools import lru_cache

from schemas.notation.reader import FULL_WIDTH
from schemas.words import printable

# Words that a spreadsheet takes for a truth value, in its own language.
_TRUTHS = {"true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso", "真", "假"}
_DATE_AND_TIME = set("年月日号號时時点點分秒上下午")
_FORMULA = re.compile(r"\s*[-+=@'－＋＝＠]")
_SEMICOLON = re.compile(r""";(?=[\s"]*+[-+=@'])""")
_PLAIN = {**FULL_WIDTH, **dict.fromkeys(map(ord, "−–—﹣"), ord("-")), 0x200B: None, 0xFEFF: None}
_UNIT = re.compile("[¥￥$€£]|(?<=[0-9 ])[元块分]$")
_NUMBER = re.compile(
    r"([-+(]?)\s*+([0-9]{1,10}|[1-9][0-9]{0,2}(?:[,\s'][0-9]{3}){1,3})(?:[.,]0{1,2})?([-)]?)"
)
_NEARLY_A_NUMBER = re.compile(
    r"[-+(]?\s*+(?:[0-9]++(?:[.,][0-9]++)?|[.,][0-9]++)(?:[eE][-+]?[0-9]++)?\)?"
    r"|=[^A-Z…]*+[A-Z…].*|#[A-Z/0_]{3,}[!?]?"
)
_NOTHING = {
    "-",
    "--",
    "/",
    "n/a",
    "na",
    "null",
    "absent",
    "请假",
    "缺席",
    "缺",
    "休息",
    "未参加",
    "无",
}


def as_text(text: str) -> str:
    """Only plain words go unmarked. A date, a time, a sum or a number needs a numeral or a sign."""
    text = printable(text)
    word = text.strip().lower()
    has_digit = any(unicodedata.category(character)[0] == "N" for character in text)
    is_chinese_date = len(word) > 1 and all(c.isnumeric() or c in _DATE_AND_TIME for c in word)
    if text[:1].isalpha() and not (has_digit or is_chinese_date or word in _TRUTHS):
        return _in_one_cell(text)
    return "'" + _in_one_cell(text)


def as_heading(text: str) -> str:
    """It ends in a word of ours, so it could only be taken for a formula."""
    text = _in_one_cell(printable(text))
    return f"'{text}" if _FORMULA.match(text) else text


def _in_one_cell(text: str) -> str:
    """Where the list separator is a semicolon, one would begin a new cell."""
    return _SEMICOLON.sub(";'", text)


def unmarked(cell: str) -> str:
    """The text that `as_text` was given."""
    return cell.removeprefix("'").replace(";'", ";") or cell


@lru_cache(maxsize=4096)
def read_number(cell: str) -> int | None:
    """`+30`, `−30`, `(30)`, `３０`, `¥30.00` and `1,200`; but not `1.200`, which may be either."""
    match = _NUMBER.fullmatch(_bare(cell))
    if not match or (match[1] == "(") != (match[3] == ")") or (match[1] and match[3] == "-"):
        return None
    number = int(re.sub("[^0-9]", "", match[2]))
    return -number if match[1] == "-" or match[3] else number


@lru_cache(maxsize=4096)
def is_figure(cell: str) -> bool:
    """Return whether it was meant as one, as `12.5` is, and a formula that has no value."""
    return read_number(cell) is not None or bool(_NEARLY_A_NUMBER.fullmatch(_bare(cell)))


def is_nothing(cell: str) -> bool:
    return len(cell) < 9 and _bare(cell).lower() in _NOTHING


def plain_cell(cell: str) -> str:
    return cell.translate(_PLAIN).removeprefix("'")


def _bare(cell: str) -> str:
    return _UNIT.sub("", plain_cell(cell)).strip()
