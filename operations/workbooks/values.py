"""A cell's value as the text that the same cell would have in CSV."""

from datetime import datetime, timedelta

UNSAVED = "=…"  # This is a formula with no saved value, where its text would not show it.
_LAST_DAY = 2_957_003  # No date is later than the year 9999.


def number_text(value: float) -> str:
    return f"{round(value, 6):.15g}"  # A sum of tenths comes out as 29.999999999999996.


def date_text(days: float, *, from_1904: bool) -> str:
    """Return a spreadsheet's count of days as a date. Less than one is a time of day."""
    if not 0 <= days <= _LAST_DAY:
        return number_text(days)
    first = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
    moment = first + timedelta(seconds=round(days * 86_400))
    return moment.date().isoformat() if days >= 1 else moment.time().isoformat()
