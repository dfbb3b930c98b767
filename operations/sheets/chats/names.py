"""Players' names in a chat, where other words may run into them."""

import re
from collections.abc import Sequence

from operations.sheets.account.notes import Notes
from operations.sheets.cells.grid import Spot
from operations.sheets.readings import Line

LEAD = (
    r"[今昨前][天晚日]|本[周次场]|上午|下午|晚上|(?:周|星期).|[结結]果|战绩|戰績|更正|改正|[合累总總][计計]|的"
    r"|(?:results?|scores?|today|tonight|totals?|correction|\w{3,6}day)\b"
)
_FIRST_WORDS = re.compile(rf"(?:(?:{LEAD}) ?)+", re.IGNORECASE)
_IN_A_WORD = re.compile("[A-Za-z0-9]{2}")


def shorten_names(lines: Sequence[Line], notes: Notes) -> dict[str, tuple[str, Spot]]:
    """Take other words off the names. Return those for which that is a guess."""
    posts = [line for line in lines if line.figures]
    stated = set(notes.options.players)
    sure = stated | {figure.name for post in posts for figure in post.figures[1:]}
    for post in posts:
        name = post.figures[0].name
        words = None if name in sure else _FIRST_WORDS.match(name)
        if words and len(name) > words.end():
            post.figures[0] = post.figures[0]._replace(name=name[words.end() :])
            post.label += f" {words[0]}"
    places: dict[str, set[int]] = {}
    for place, post in enumerate(posts):
        for figure in post.figures:
            places.setdefault(figure.name, set()).add(place)
    shorter = {}
    for name in places.keys() - stated:
        # Two who are in one post are two players.
        parts = (one for one in _parts(name, may_follow_words=name not in sure) if one in places)
        shorter[name] = next((one for one in parts if places[one].isdisjoint(places[name])), None)
    guessed = {}
    for post in posts:
        for at, figure in enumerate(post.figures):
            if own := shorter.get(figure.name):
                post.figures[at] = figure._replace(name=own)
                post.label += " " + figure.name.partition(own)[0]
                if not (stated or post.is_quoted or notes.overrules.skips(post.spots)):
                    guessed[figure.name] = own, figure.spot
    return guessed


def _parts(name: str, *, may_follow_words: bool) -> list[str]:
    """Return what may be the name alone. An English word is never cut."""
    cuts = [at for at in range(1, len(name)) if not _IN_A_WORD.fullmatch(name, at - 1, at + 1)]
    endings = [name[at:].strip() for at in cuts if may_follow_words]
    return [one for one in (*endings, *(name[:at].strip() for at in cuts)) if len(one) > 1]
