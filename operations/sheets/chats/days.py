"""Which day a post is for. A date in its text goes before its message's stamp."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from itertools import pairwise

from operations.sheets.account.calendar import Calendar
from operations.sheets.account.notes import Notes
from operations.sheets.cells.dates import readings, with_year
from operations.sheets.cells.grid import Cell, Spot
from operations.sheets.chats.lines import ChatLine
from operations.sheets.chats.messages import Message, Stamp

_DAWN = 6  # A message before this hour may belong to the evening before.


class Days:
    def __init__(self, messages: Sequence[Message], notes: Notes) -> None:
        days = (message.stamp.day for message in messages if message.stamp)
        stamps = list(dict.fromkeys(day.text for day in days if day))
        self.calendar = Calendar(stamps, notes)
        self.calendar.orders = _orders_of_stamps(stamps, self.calendar.orders)
        self.stamp: Cell | None = None
        self.today: date | None = None
        self.night: object = None  # A night lasts until dawn.
        self.written: Cell | None = None  # It was in the text, and no post has had it yet.
        self.last: tuple[Cell | None, object] = (None, None)  # The last post's date and night.

    def hear(self, stamp: Stamp) -> None:
        if not stamp.day:
            return
        night: object = stamp.day.text
        self.stamp, self.today = stamp.day, None
        has_year = any(day.year for day in readings(stamp.day.text).values())
        if has_year and (day := with_year(self.calendar.day(stamp.day))):
            self.stamp, self.today = Cell(day, stamp.day.spot), date.fromisoformat(day)
            night = self.today.toordinal() - (stamp.hour < _DAWN)
        if night != self.night:
            self.night, self.written = night, None

    def read(self, line: ChatLine, row: int) -> None:
        """Take the date of a line that has results, or that only heads them."""
        if text := self._completed(line):
            self.written = Cell(text, Spot(row))

    def for_post(self) -> tuple[Cell | None, bool]:
        """Return the date, and whether it was written for this post."""
        written, (date_before, night_before) = self.written, self.last
        carried = date_before if self.night == night_before else self.stamp
        self.written, self.last = None, (written or carried, self.night)
        return written or carried, bool(written)

    def _completed(self, line: ChatLine) -> str:
        """Return the line's date. What it leaves out is taken from the days round the stamp."""
        today, days = self.today, set(readings(line.date).values())
        if not today or any(day.year for day in days):
            last = readings(self.last[0].text).get("ymd") if self.last[0] else None
            if not days and line.day_of_month and last:
                text = f"{last.month}月{line.day_of_month}日"
                text = f"{last.year}年{text}" if last.year else text
                return text if readings(text) else ""
            return line.date
        near = []
        for year in (today.year - 1, today.year, today.year + 1):
            for day in days:
                with suppress(ValueError):
                    near.append(date(year, day.month, day.day))
        if not days and line.day_of_month:
            past = (today - timedelta(back) for back in range(min(32, today.toordinal())))
            near = [day for day in past if day.day == line.day_of_month][:1]
        return min(near, key=lambda day: abs(day - today)).isoformat() if near else ""


def _orders_of_stamps(stamps: Sequence[str], orders: frozenset[str]) -> frozenset[str]:
    """Return those that an app could have meant: it shortens no leading year, and time goes on."""
    orders = orders - {"ymd"} or orders

    def goes_on(order: str) -> bool:
        days = [day for stamp in stamps if (day := readings(stamp).get(order)) and day.year]
        return all(earlier <= later for earlier, later in pairwise(days))

    return frozenset(filter(goes_on, orders)) or orders
