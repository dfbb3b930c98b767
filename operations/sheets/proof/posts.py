"""Each post's role in a chat: a result, a quotation, a total or a correction."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date

from operations.pacing import checkpoint
from operations.sheets.account.notes import Notes
from operations.sheets.cells.dates import with_year
from operations.sheets.cells.headings import says_correction
from operations.sheets.proof.repeats import ask_if_corrected, ask_if_repeated
from operations.sheets.proof.sums import alike, fingerprint, is_nearly
from operations.sheets.proof.totals import RECENT, Mark, Totals
from operations.sheets.readings import Line

# The last two are how our own post of a season is headed.
_SO_FAR = r"累[计計]|[总總]榜|目前|至今|截至|本月|standings|so far|to date|共 \d+ 场|· \d+ match"
_OF_SEVERAL = re.compile(_SO_FAR, re.IGNORECASE)
_TOTAL = re.compile(rf"[合总總小][计計]|[总總][分账]|\btotals?\b|{_SO_FAR}", re.IGNORECASE)
_TONIGHT = re.compile(r"今[晚天日]|昨[晚天]|tonight|today|共 \d+ 局|· \d+ deal", re.IGNORECASE)
_MOST_WAYS = 3


def give_roles(posts: Sequence[Line], notes: Notes) -> None:
    """Give a `why` to each post that is no result, and ask where that is not proved."""
    judge = _Judge(posts, notes)
    for post in posts:
        checkpoint()
        judge.take(post)


class _Judge:
    """The judge of a chat's posts, in order. After a question it takes the likeliest answer."""

    def __init__(self, posts: Sequence[Line], notes: Notes) -> None:
        self.notes, self.totals = notes, Totals(notes)
        self.by_day: dict[object, list[Line]] = {}
        self.twins: dict[int, Line] = {}
        plain = [post for post in posts if not (_TOTAL.search(_words(post)) or post.is_quoted)]
        self.all_say_total = not plain
        days = Counter(post.day for post in plain)
        self.one_a_day = 2 * [*days.values()].count(1) >= len(days) > 1

    def take(self, post: Line) -> None:
        if post.why or self.notes.overrules.keeps(post.spots):
            pass
        elif post.is_quoted:
            post.why = "quote"
            if post.key not in self.twins and post.adds_up:
                self.notes.ask_if_it_counts("unclear_sheet.quote", post.spots)
        elif self._corrects(post):
            if post.spots[0] not in self.notes.asked:
                self._is_posted_twice(post)
        elif self._is_total(post):
            post.why = "total"
        elif not self._is_posted_twice(post):
            self._ask_if_it_corrects(post)
        if post.why in (None, "skipped"):
            self.by_day.setdefault(post.day, []).append(post)
            self.twins[post.key] = self.twins.get(post.key, post) if post.why else post
            self.totals.add(post)

    def _is_total(self, post: Line) -> bool:
        if not (post.key and self.totals.results):
            return False
        says_so, stale = _TOTAL.search(_words(post)), self.totals.reached[post.key]
        words = _words(post) if says_so else post.label
        is_tonights = _TONIGHT.search(words)
        is_first_of_day = post.day is not None and post.day not in self.by_day
        is_evenings = not _OF_SEVERAL.search(words) and (is_tonights or self.all_say_total)
        if says_so and not (is_evenings and is_first_of_day):
            if not any(self.totals.added_in(post)) and stale < 2:
                self.totals.ask("unclear_sheet.odd_total", post)
            return True
        if (says_so or is_tonights) and (stale > 1 or self.totals.totals[post.day] == post.key):
            return True
        mark = Mark.WORDED if post.label.strip() else Mark.BARE
        return not post.deal and self.totals.is_total(post, mark, stale)

    def _corrects(self, post: Line) -> bool:
        """Replace the post that it corrects. Return whether there is one."""
        says_total = _TOTAL.search(_words(post))
        # A total that has been put right corrects no result.
        if not says_correction(_words(post)) or (says_total and self.totals.reached[post.key] > 1):
            return False
        is_sure = says_correction(post.label) and not says_total
        recent = self.by_day.get(post.day, []) if post.has_own_date else self.totals.results
        shared = [
            one
            for one in reversed(recent[-RECENT:])
            if one.why != "corrected" and 2 * len(one.net.keys() & post.net.keys()) > len(post.net)
            if (is_sure or _may_be_one_result(one, post)) and not (one.why and one.is_quoted)
        ]
        if not shared:
            return False
        latest = shared[0]
        shared.sort(key=lambda one: (one.day != post.day, -alike(one.net, post.net)))
        shared = [one for one in shared if post.deal and one.deal == post.deal] or shared
        wrong = shared[0]
        is_like_it = alike(wrong.net, post.net) > 1 or _is_partial(wrong, post)
        is_only_one = post.day and [one for one in shared if one.day == post.day] == [wrong]
        if not (is_sure and is_like_it and (is_only_one or wrong is latest)):
            # The answer skips the post that it replaces, and keeps any likelier one.
            shared = [one for one in shared if not self.notes.overrules.keeps(one.spots)] or shared
            if not (wrong := shared[0]).why:
                ask_if_corrected(post, shared[:_MOST_WAYS], self.notes)
        if not self.notes.overrules.keeps(wrong.spots):
            self._replace(wrong, post)
        return True

    def _replace(self, wrong: Line, post: Line) -> None:
        self.totals.add(wrong, -1)
        wrong.why, post.day = wrong.why or "corrected", wrong.day
        if _is_partial(wrong, post):
            post.net, post.fee = wrong.net | post.net, wrong.fee
            post.key = fingerprint(post.net)

    def _is_posted_twice(self, post: Line) -> bool:
        twin = self.twins.get(post.key) if post.key and len(post.net) > 2 else None
        if twin and not twin.why and _may_be_one_result(twin, post):
            ask_if_repeated(post, twin, self.notes)
            post.why = "copy"
        return post.why == "copy"

    def _ask_if_it_corrects(self, post: Line) -> None:
        """Ask if it corrects an earlier post, in words that we do not know."""
        recent = self.totals.results[-RECENT:]
        for earlier in reversed(recent):
            if earlier.why or earlier.net.keys() != post.net.keys():
                continue
            is_near = is_nearly(earlier.net, post.net)
            is_same_deal = post.deal and "桌" not in post.deal and earlier is recent[-1]
            is_second = is_same_deal or (earlier.day == post.day and self.one_a_day)
            if (is_near or is_second) and _may_be_one_result(earlier, post):
                ask_if_corrected(post, [earlier], self.notes)
                self._replace(earlier, post)
                return


def _words(post: Line) -> str:
    return f"{post.label} {post.nearby}"


def _is_partial(wrong: Line, post: Line) -> bool:
    """Return whether a correction gives only the figures that were wrong."""
    return post.net.keys() < wrong.net.keys() and sum((wrong.net | post.net).values()) == -wrong.fee


def _may_be_one_result(earlier: Line, post: Line) -> bool:
    """Return whether two posts may be of one deal or evening. One may have the next day's stamp."""
    if post.deal:
        return (earlier.day, earlier.deal) == (post.day, post.deal)
    if earlier.day == post.day or post.has_own_date:
        return earlier.day == post.day
    days = [date.fromisoformat(day) for day in map(with_year, (earlier.day, post.day)) if day]
    return len(days) < 2 or abs((days[1] - days[0]).days) < 3
