"""Each post's role in a chat: a result, a quotation, a running total or a correction."""

import re
from collections import Counter
from collections.abc import Sequence

from operations.pacing import checkpoint
from operations.sheets.account.checker import Checker
from operations.sheets.account.roles import Why
from operations.sheets.cells.grid import Row
from operations.sheets.cells.headings import says_correction
from operations.sheets.chats.posts import Post, posts_of
from operations.sheets.proof.figures import fingerprint, is_nearly
from operations.sheets.tables.pivot import Grid, Pivot

# The last two are how our own post of a season is headed.
_TOTAL = re.compile(
    r"[合累总總小][计計]|总[分账榜]|\btotals?\b|standings|共 \d+ 场|· \d+ match", re.IGNORECASE
)
_OUR_MATCH = re.compile(r"共 \d+ 局|· \d+ deal")
_RECENT = 20  # A correction is for one of so many posts before it.


def chat_grid(rows: Sequence[Row], check: Checker) -> Grid:
    items = list(posts_of(rows, check))
    posts = [item for item in items if isinstance(item, Post)]
    judge = _PostJudge(posts, check)
    for post in posts:
        checkpoint()
        judge.take(post)
    pivot = Pivot(["date"])
    for item in items:
        if isinstance(item, Row):
            pivot.rows.append(item)
        elif item.why:
            check.roles.set_aside(item.spots, item.why)
        else:
            figures = [((name, cell[1]), cell) for name, cell in item.figures.items()]
            pivot.add({"date": item.date} if item.date else {}, figures, item.spots)
    return pivot.grid("chat")


class _PostJudge:
    """It takes the posts in order, and keeps what those that count add up to."""

    def __init__(self, posts: Sequence[Post], check: Checker) -> None:
        self.check = check
        self.counted: list[Post] = []
        self.twins: dict[int, Post] = {}
        # Each is a fingerprint and a count of posts: for all of them, for a day and for a month.
        self.sums: dict[object, tuple[int, int]] = {}
        self.earlier_sums: set[int] = set()
        self.in_doubt = 0  # The club's own totals may leave these posts out.
        plain = [post for post in posts if not _TOTAL.search(post.words)]
        self.only_total = posts[-1] if posts and not plain else None
        days = Counter(post.day for post in plain)
        self.one_a_day = 2 * [*days.values()].count(1) >= len(days) > 1

    def take(self, post: Post) -> None:
        own, is_kept = fingerprint(post.net), self.check.overrules.keeps(post.spots)
        twin = self.twins.get(own) if own else None
        if is_kept:
            pass
        elif post.is_quoted:
            self._set_aside(post, "quote", None if twin else "sheet_assumed.quote")
        elif says_correction(post.words) and (wrong := self._corrected_by(post)):
            self._replace(wrong, post)
        elif not self._is_total(post, own, twin):
            self._doubt(post, twin)
        if not post.why:
            self.counted.append(post)
            self.twins[own] = post
            self._add(post, 1)

    def _add(self, post: Post, sign: int) -> None:
        for span in _spans(post):
            total, count = self.sums.get(span, (0, 0))
            self.sums[span] = total, count = total + sign * fingerprint(post.net), count + sign
            self.earlier_sums.update([total] if count > 1 else [])

    def _is_total(self, post: Post, own: int, twin: Post | None) -> bool:
        is_ours = bool(_OUR_MATCH.search(post.words))
        says_so = bool(_TOTAL.search(post.words))
        sums = (own,) if twin else (own, own + self.in_doubt)
        is_sum = bool(own) and not self.earlier_sums.isdisjoint(sums)
        is_sum = is_sum or post.spots[0] in self.check.summaries
        is_same_day = bool(twin and (twin.day == post.day or not post.is_dated or twin.day is None))
        if (says_so or is_ours) and (
            is_sum or is_same_day or (says_so and own == self.sums.get("all", (None,))[0])
        ):
            self._set_aside(post, "total")
        elif is_sum and len(post.figures) > 2 and not post.is_numbered:
            self._set_aside(post, "total", "sheet_assumed.totals")
        elif says_so and post.is_dated and post.day not in self.sums and not _is_season(post):
            # An evening's only post may well be called its total.
            self.check.doubt(
                "sheet_assumed.called_total",
                post.spots[0],
                options=[self.check.overrules.skipping(post.spots)],
            )
        elif says_so and post is not self.only_total:
            self._set_aside(post, "total", "sheet_assumed.odd_total")
        else:
            return False
        return True

    def _corrected_by(self, post: Post) -> Post | None:
        """The latest with most of its players, and with its date if it gives one."""
        for earlier in reversed(self.counted[-_RECENT:]):
            shared = earlier.figures.keys() & post.figures.keys()
            is_its_day = not post.is_dated or earlier.day == post.day
            if not earlier.why and is_its_day and 2 * len(shared) > len(post.figures):
                return None if self.check.overrules.keeps(earlier.spots) else earlier
        return None

    def _replace(self, wrong: Post, post: Post) -> None:
        """A correction may give only the figures that were wrong."""
        is_partial = post.figures.keys() < wrong.figures.keys() and not sum(
            (wrong.net | post.net).values()
        )
        self._add(wrong, -1)
        wrong.why, post.date = "corrected", wrong.date
        post.figures = wrong.figures | post.figures if is_partial else post.figures
        options = [self.check.overrules.keeping(wrong.spots)]
        twin = self.check.place(wrong.spots[0])
        self.check.doubt("sheet_assumed.correction", post.spots[0], twin=twin, options=options)

    def _doubt(self, post: Post, twin: Post | None) -> None:
        """It counts, though it may repeat an earlier post, or correct one in words of its own."""
        if post.is_numbered:
            return
        check = self.check
        twin, earlier = twin if len(post.figures) > 2 else None, self._same_evening(post)
        if twin and (twin.day == post.day or not (post.is_dated or earlier)):
            key, options = "sheet_assumed.repeats", [check.overrules.skipping(post.spots)]
        elif twin := earlier:
            key, options = "sheet_assumed.maybe_correction", [check.overrules.skipping(twin.spots)]
        else:
            return
        self.in_doubt += fingerprint(twin.net)
        check.doubt(key, post.spots[0], twin=check.place(twin.spots[0]), options=options)

    def _same_evening(self, post: Post) -> Post | None:
        for earlier in reversed(self.counted[-_RECENT:]):
            if not earlier.why and earlier.figures.keys() == post.figures.keys():
                is_its_day, is_near = earlier.day == post.day, is_nearly(earlier.net, post.net)
                if (is_its_day and self.one_a_day) or (
                    is_near and (is_its_day or not post.is_dated)
                ):
                    return earlier
        return None

    def _set_aside(self, post: Post, why: Why, doubt: str | None = None) -> None:
        post.why = why
        if doubt:
            self.check.doubt(
                doubt, post.spots[0], options=[self.check.overrules.keeping(post.spots)]
            )


def _spans(post: Post) -> list[object]:
    return ["all", post.day, post.day[0]] if post.day else ["all"]


def _is_season(post: Post) -> bool:
    return bool(re.search(r"累[计計]|standings|共 \d+ 场|· \d+ match", post.words))
