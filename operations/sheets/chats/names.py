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


def shorten_names(lines: Sequence[Line], notes: Notes) -> dict[str, tuple[str, Spot]]:
    """Take other words off each post's first name. Return the names for which that is a guess."""
    posts = [line for line in lines if line.figures]
    stated = set(notes.options.players)
    sure = stated | {figure.name for post in posts for figure in post.figures[1:]}
    for post in posts:
        name = post.figures[0].name
        words = None if name in sure else _FIRST_WORDS.match(name)
        if words and len(name) > words.end():
            post.figures[0] = post.figures[0]._replace(name=name[words.end() :])
            post.label += f" {words[0]}"
    known = sure | {post.figures[0].name for post in posts}
    guessed = {}
    for post in posts:
        name, others = post.figures[0].name, {figure.name for figure in post.figures}
        cuts = range(1, len(name) - 1)
        endings = (name[at:] for at in cuts if name[at - 1] == " " or not name[at].isascii())
        ending = next((one for one in endings if one in known and one not in others), None)
        if ending and name not in sure:
            post.figures[0] = post.figures[0]._replace(name=ending)
            post.label += f" {name.removesuffix(ending)}"
            if not (stated or post.is_quoted or notes.overrules.skips(post.spots)):
                guessed[name] = ending, post.spots[0]
    return guessed
