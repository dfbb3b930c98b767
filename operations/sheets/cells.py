"""One cell: text that a spreadsheet leaves alone, and numbers and dates as people write them."""

import re
import unicodedata
from datetime import date

from schemas.notation.reader import FULL_WIDTH
from schemas.words import printable

# Words that a spreadsheet takes for a truth value, in its own language.
_TRUTHS = {"true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso", "真", "假"}
_DATE_AND_TIME = set("年月日号號时時点點分秒上下午")
_FORMULA = re.compile(r"\s*[-+=@'－＋＝＠]")
_SEMICOLON = re.compile(r""";(?=[\s"]*[-+=@'])""")
_MINUS = str.maketrans(dict.fromkeys("−–—﹣", "-"))
_NUMBER = re.compile(
    r"([-+(]?)\s*([0-9]{1,10}|[1-9][0-9]{0,2}(?:[,\s'][0-9]{3}){1,3})(?:[.,]0{1,2})?(\)?)"
)
_DATE = re.compile(r"([0-9]{4})\s*[-/.年]\s*([0-9]{1,2})\s*[-/.月]\s*([0-9]{1,2})(?![0-9])")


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
    return cell.removeprefix("'").replace(";'", ";")


def read_number(cell: str) -> int | None:
    """`+30`, `−30`, `(30)`, `３０`, `30.00` and `1,200`; but not `1.200`, which may be either."""
    match = _NUMBER.fullmatch(cell.translate(FULL_WIDTH).translate(_MINUS).removeprefix("'"))
    if not match or (match[1] == "(") != bool(match[3]):
        return None
    number = int(re.sub("[^0-9]", "", match[2]))
    return -number if match[1] in ("-", "(") else number


def read_date(cell: str) -> str | None:
    """The year must be first: 04/12/2026 is two different days. A time may follow."""
    if match := _DATE.match(cell.translate(FULL_WIDTH).removeprefix("'")):
        year, month, day = map(int, match.groups())
    elif re.fullmatch("20[0-9]{6}", cell):
        year, month, day = int(cell[:4]), int(cell[4:6]), int(cell[6:])
    else:
        return None
    try:
        return date(year, month, day).isoformat()
    except ValueError:
        return None
