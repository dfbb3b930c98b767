"""One cell: numbers as people write them."""

import re
from functools import lru_cache

from schemas.notation.reader import FULL_WIDTH

_PLAIN = {**FULL_WIDTH, **dict.fromkeys(map(ord, "−–—﹣"), ord("-")), 0x200B: None, 0xFEFF: None}
_UNIT = re.compile("[¥￥$€£]|(?<=[0-9 ])[元块分]$")
_NUMBER = re.compile(
    r"([-+(]?)\s*+([0-9]{1,10}|[1-9][0-9]{0,2}(?:[,\s'][0-9]{3}){1,3})(?:[.,]0{1,2})?([-)]?)"
)
_NEARLY_A_NUMBER = re.compile(
    r"[-+(]?\s*+(?:[0-9]++(?:[.,][0-9]++)?|[.,][0-9]++)(?:[eE][-+]?[0-9]++)?\)?"
    r"|=[^A-Z…]*+[A-Z…].*|#[A-Z/0_]{3,}[!?]?"
)
_NOTHING = re.compile("--?|/|n/?a|null|absent|请假|缺席?|休息|未参加|无", re.IGNORECASE)


def unmarked(cell: str) -> str:
    """Return the text without the apostrophes that our own sheets put in it."""
    return cell.removeprefix("'").replace(";'", ";") or cell


@lru_cache(maxsize=4096)
def read_number(cell: str) -> int | None:
    """Read `+30`, `−30`, `(30)`, `３０`, `¥30.00` and `1,200`, but not the unclear `1.200`."""
    match = _NUMBER.fullmatch(_bare(cell))
    before, digits, after = match.groups() if match else ("", "", "")
    if not digits or (before == "(") != (after == ")") or (before and after == "-"):
        return None
    number = int(re.sub("[^0-9]", "", digits))
    return -number if before == "-" or after else number


@lru_cache(maxsize=4096)
def is_figure(cell: str) -> bool:
    """Return whether it was meant as one, as `12.5` is, and a formula that has no value."""
    return read_number(cell) is not None or bool(_NEARLY_A_NUMBER.fullmatch(_bare(cell)))


def is_nothing(cell: str) -> bool:
    return len(cell) < 9 and bool(_NOTHING.fullmatch(_bare(cell)))


def plain_cell(cell: str) -> str:
    return cell.translate(_PLAIN).removeprefix("'")


def _bare(cell: str) -> str:
    return _UNIT.sub("", plain_cell(cell)).strip()
