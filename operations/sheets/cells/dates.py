"""Dates as people write them. A sheet's dates are read together, since one may settle the rest."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from operations.sheets.cells.numbers import is_figure, plain_cell

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_NAMED = rf"(?P<name>{'|'.join(_MONTHS)})(?:[a-z]*(?:ary|ch|il|ust|ber)|[eyt])?\b\.?"
_YEAR_AFTER = r"(?:[-,\s]+(?P<y>20\d\d|\d\d(?![:\d])))?"
# These can be read in only one way. A time or a weekday may follow.
_PLAIN_DATES = [
    re.compile(pattern, re.IGNORECASE | re.ASCII)
    for pattern in (
        r"(?P<y>\d{4})\s*[-/.年]\s*(?P<m>\d\d?)\s*[-/.月]\s*(?P<d>\d\d?)(?!\d)",
        r"(?P<y>20\d\d)(?P<m>\d\d)(?P<d>\d\d)$",
        r"(?:(?P<y>\d\d)年)?(?P<m>\d\d?)\s*月\s*(?P<d>\d\d?)(?!\d)",
        rf"(?P<d>\d\d?)(?:st|nd|rd|th)?[-\s]*{_NAMED}{_YEAR_AFTER}",
        rf"{_NAMED}[-\s]*(?P<d>\d\d?)(?!\d)(?:st|nd|rd|th)?{_YEAR_AFTER}",
    )
]
_FIGURES = re.compile(r"(\d\d?)([-/.])(\d\d?)(?:\2(\d{4}|\d\d))?(?![-/.\d])", re.ASCII)
_WEEKDAY = re.compile(
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?:周|星期).)[,\s]*", re.IGNORECASE
)
_YEAR = re.compile(r"(?<![\d.])(20\d\d)(?!\d|[-/.]\d+[-/.]\d)", re.ASCII)
_DATES_AND_TIMES = re.compile(
    r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d{1,4}[年月日号]|\d\d?:\d\d(?::\d\d)?|(?<![-+\d])20\d\d(?!\d)"
)
_MAY_HAVE_LOST_0 = re.compile(r"[0-9]{1,2}\.[123]")
_SERIALS = range(40_000, 60_000)  # A spreadsheet counts days, and shows that if a format is lost.
_ANY_ORDER = frozenset(("ymd", "mdy", "dmy"))


class Day(NamedTuple):
    year: int | None
    month: int
    day: int

    def iso(self, year: int | None) -> str:
        """Return the ISO date, which with no year is `-05-08`. Empty if `year` lacks the day."""
        if not (year := self.year or year):
            return f"-{self.month:02}-{self.day:02}"
        return _iso(year, self.month, self.day)


@lru_cache(maxsize=4096)
def readings(cell: str) -> dict[str, Day]:
    """Return the day that it is in each order of year, month and day. Empty if it is no date."""
    text = plain_cell(cell[:60]).strip()
    text = text[weekday.end() :] if (weekday := _WEEKDAY.match(text)) else text
    for pattern in _PLAIN_DATES:
        if match := pattern.match(text):
            parts = match.groupdict()
            month = parts.get("m") or str(_MONTHS.index(parts["name"].lower()) + 1)
            day = _day(parts["y"], month, parts["d"])
            return dict.fromkeys(_ANY_ORDER, day) if day else {}
    if text.isascii() and text.isdigit() and int(text) in _SERIALS:
        serial = date(1899, 12, 30) + timedelta(int(text))
        return dict.fromkeys(_ANY_ORDER, Day(serial.year, serial.month, serial.day))
    if not (match := _FIGURES.match(text)):
        return {}
    a, _, b, c = match.groups()
    days = {
        "ymd": _day(a, b, c) if c else _day(None, a, b),
        "mdy": _day(c, a, b),
        "dmy": _day(c, b, a),
    }
    if c and len(c) == 4:
        del days["ymd"]
    return {order: day for order, day in days.items() if day}


def _day(year: str | None, month: str, day: str) -> Day | None:
    number = None if year is None else int(year) + 2000 * (len(year) == 2)
    exists = _iso(2000 if number is None else number, int(month), int(day))
    return Day(number, int(month), int(day)) if exists else None


def _iso(year: int, month: int, day: int) -> str:
    try:
        return date(year, month, day).isoformat()
    except ValueError:
        return ""


def orders_of(cells: Iterable[str], day_first: bool | None) -> frozenset[str]:
    """Return the orders in which every date can be read. One that allows none is left out."""
    orders = {None: _ANY_ORDER, True: _ANY_ORDER & {"dmy"}, False: _ANY_ORDER - {"dmy"}}[day_first]
    for cell in cells:
        orders = orders.intersection(readings(cell)) or orders
    if day_first is False and "mdy" in orders:
        return frozenset(["mdy"])
    return orders


def year_in(caption: str) -> int | None:
    """Return the year of a title such as 2026年3月. A whole date may only be when it was saved."""
    years = set(_YEAR.findall(plain_cell(caption)))
    return int(years.pop()) if len(years) == 1 else None


def with_year(day: str | None) -> str | None:
    """Return an ISO date, unless it lacks its year."""
    return None if not day or day.startswith("-") else day


def without_dates(text: str) -> str:
    return _DATES_AND_TIMES.sub(" ", text)


def is_date(cell: str) -> bool:
    """Return whether it could be nothing else. `3.6` and `46087` could also be figures."""
    return bool(readings(cell)) and (not is_figure(cell) or len(cell) == len("20260508"))


def with_lost_zero(cell: str, before: str, after: str) -> str | None:
    """Return 1.10 for the number 1.1, if only January 10th fits between these dates."""
    days = [readings(text).get("mdy") for text in (before, cell, f"{cell}0", after)]
    first, as_written, with_0, last = (day and day[1:] for day in days)
    if not (_MAY_HAVE_LOST_0.fullmatch(cell) and first and as_written and with_0):
        return None
    first, last = sorted([first, last or (13, 0)])
    return f"{cell}0" if as_written < first <= with_0 <= last else None
