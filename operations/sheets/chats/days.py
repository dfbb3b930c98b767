"""Which day a post is for. A date in its text goes before its message's stamp."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import pairwise

from operations.sheets.account.calendar import Calendar
from operations.sheets.account.notes import Notes
from operations.sheets.cells.dates import readings, with_year
from operations.sheets.cells.grid import Cell, Spot
from operations.sheets.chats.lines import ChatLine
from operations.sheets.chats.messages import Message

_DAWN = 6  # A message before this hour may belong to the evening before.


class Days:
    def __init__(self, messages: Sequence[Message], notes: Notes) -> None:
        stamps = list(dict.fromkeys(message.day.text for message in messages if message.day))
        self.calendar = Calendar(stamps, notes)
        self.calendar.orders = _orders_of_stamps(stamps, self.calendar.orders)
        self.stamp: Cell | None = None
        self.today: date | None = None
        self.night: object = None  # A night lasts until dawn.
        self.written: Cell | None = None  # It was in the text, and no post has had it yet.
        self.last: tuple[Cell | None, object] = (None, None)  # The last post's date and night.

    def hear(self, stamp: Cell, hour: int) -> None:
        night: object = stamp.text
        self.stamp, self.today = stamp, None
        has_year = any(day.year for day in readings(stamp.text).values())
        if has_year and (day := with_year(self.calendar.day(stamp))):
            self.stamp, self.today = Cell(day, stamp.spot), date.fromisoformat(day)
            night = self.today.toordinal() - (hour < _DAWN)
        if night != self.night:
            self.night, self.written = night, None

    def read(self, line: ChatLine, row: int) -> None:
        """Take a line's date. What it leaves out comes from the stamp, or from the last post."""
        text, today, days = line.date, self.today, set(readings(line.date).values())
        if today and days and not any(day.year for day in days):
            near = (with_year(day.iso(today.year + step)) for step in (-1, 0, 1) for day in days)
            dates = map(date.fromisoformat, filter(None, near))
            text = str(min(dates, key=lambda day: abs(day - today), default=""))
        elif today and line.day_of_month and not days:
            past = (today - timedelta(back) for back in range(min(32, today.toordinal())))
            text = str(next((day for day in past if day.day == line.day_of_month), ""))
        elif line.day_of_month and not days and self.last[0]:
            year, month, _ = readings(self.last[0].text).get("ymd", (None, 0, 0))
            text = (f"{year}年" if year else "") + f"{month}月{line.day_of_month}日"
        if readings(text):
            self.written = Cell(text, Spot(row))

    def for_post(self) -> tuple[Cell | None, bool]:
        """Return the date, and whether it was written for this post."""
        written, (date_before, night_before) = self.written, self.last
        carried = date_before if self.night == night_before else self.stamp
        self.written, self.last = None, (written or carried, self.night)
        return written or carried, bool(written)


def _orders_of_stamps(stamps: Sequence[str], orders: frozenset[str]) -> frozenset[str]:
    """Return those that an app could have meant: it shortens no leading year, and time goes on."""
    orders = orders - {"ymd"} or orders

    def goes_on(order: str) -> bool:
        days = [day for stamp in stamps if (day := readings(stamp).get(order)) and day.year]
        return all(earlier <= later for earlier, later in pairwise(days))

    return frozenset(filter(goes_on, orders)) or orders
