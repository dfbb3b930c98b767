"""Text for a cell, which a spreadsheet will neither run nor convert."""

import re
import unicodedata

from schemas.words import printable

# Words that a spreadsheet takes for a truth value, in its own language.
_TRUTHS = {"true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso", "真", "假"}
_DATE_AND_TIME = set("年月日号號时時点點分秒上下午")
_FORMULA = re.compile(r"\s*[-+=@'－＋＝＠]")
_SEMICOLON = re.compile(r""";(?=[\s"]*+[-+=@'])""")


def as_text(text: str) -> str:
    """Mark text so that a spreadsheet keeps it as text.

    Only plain words go unmarked. A date, a time, a sum or a number needs a numeral or a sign.
    """
    text = printable(text)
    word = text.strip().lower()
    has_digit = any(unicodedata.category(character)[0] == "N" for character in text)
    is_chinese_date = len(word) > 1 and all(c.isnumeric() or c in _DATE_AND_TIME for c in word)
    if text[:1].isalpha() and not (has_digit or is_chinese_date or word in _TRUTHS):
        return _in_one_cell(text)
    return "'" + _in_one_cell(text)


def as_heading(text: str) -> str:
    """Mark a heading that could be taken for a formula. It ends in our word, so it is no number."""
    text = _in_one_cell(printable(text))
    return f"'{text}" if _FORMULA.match(text) else text


def _in_one_cell(text: str) -> str:
    """Return text that stays in one cell, even where the list separator is a semicolon."""
    return _SEMICOLON.sub(";'", text)
