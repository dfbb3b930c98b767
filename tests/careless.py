"""A true season, kept as a careless club would keep it. The reader knows none of these headings."""

import base64
import csv
import io
from collections import Counter
from datetime import date, timedelta
from typing import NamedTuple

import xlsxwriter

import longgang

NAMES = [
    ["阿明", "阿华", "小陈", "老王", "阿芳", "林大炮", "二妹"],
    ["Greta", "Hugo", "Imani", "Joel", "Kiri", "Mary Ann", "Ed"],
]
WORDS = {
    "date": ["哪天", "When", "Evening", "打牌日", "", "日期"],
    "name": ["哪位", "Friend", "雀友", "Person", "姓名"],
    "net": ["进出", "Outcome", "结果如何", "Delta", "输赢"],
    "total": ["总账", "Overall", "到目前", "YTD", "合计"],
    "count": ["出勤", "Nights", "来了几回", "Played"],
    "mean": ["每晚", "Per night"],
    "stakes": ["底注", "Stakes", "打多大"],
    "fee": ["包厢费", "Room", "老板娘", "夜宵", "台费"],
    "remark": ["闲话", "Gossip", "天气"],
    "won": ["赢的", "Won", "进账"],
    "lost": ["输的", "Lost", "出账"],
}
TALK = [
    "今晚手气不错",
    "下周 8 点老地方",
    "ok",
    "谁带了 2 副牌",
    "下次 6月30日 再约",
    "👍",
    "see you at 7",
]
APPS = {
    "WeChat": "{sender}\n{day:%Y年%m月%d日} {time}\n{text}\n",
    "QQ": "{day} {time}:07 {sender}(10001)\n{text}\n",
    "WhatsApp": "{day:%d/%m/%Y}, {time} - {sender}: {text}",
    "LINE": "{time}\t{sender}\t{text}",
}
LEADS = ["", "", "", "周五 ", "/log ", "结果：", "今天", "散场了 ", "one more night: "]
CORRECTIONS = ["更正：", "刚才记错了 ", "correction: ", "不对不对 ", ""]


class Evening(NamedTuple):
    day: date
    net: dict[str, int]
    fee: int


class Club(NamedTuple):
    """`truth` has each day's nets. With a `slip`, one evening was mistyped, and is not in it."""

    sources: list[dict]
    truth: dict[str, dict[str, int]]
    slip: bool
    kind: str


def total(evenings):
    nets = Counter()
    for evening in evenings:
        nets.update(evening.net)
    return dict(nets)


def true_season(rng, fees):
    names, day = rng.sample(rng.choice(NAMES), rng.choice([4, 4, 5, 6])), date(2026, 3, 6)
    evenings = []
    for _ in range(rng.randrange(2, 13)):
        day += timedelta(rng.choice([3, 7, 7, 14]))
        fee = rng.choice([20, 20, 25, 30, 40]) if fees else 0
        nets = [rng.choice([-1, 1]) * rng.randrange(1, 90) for _ in range(3)]
        net = dict(
            zip(
                sorted(rng.sample(names, 4), key=names.index),
                [*nets, -sum(nets) - fee],
                strict=True,
            )
        )
        if evenings and rng.random() < 0.03:  # It really was the same again.
            _, net, fee = rng.choice(evenings)
        evenings.append(Evening(day, net, fee))
    return evenings


class Keeper:
    """One club's habits."""

    def __init__(self, rng):
        self.rng = rng
        self.word = {kind: rng.choice(words) for kind, words in WORDS.items()}
        self.form = rng.choice(["%Y-%m-%d", "%Y/%m/%d", "%Y年%m月%d日", "%Y%m%d"])
        self.start = rng.choice([0, 0, 0, 300])

    def now_and_then(self, chance=0.3):
        return self.rng.random() < chance

    def day(self, evening):
        return evening.day.strftime(self.form)

    def across(self, evenings, start=None):
        start, word, sums = self.start if start is None else start, self.word, total(evenings)
        has_fee, names = any(e.fee for e in evenings), list(sums)
        extra = [word["fee"]] * has_fee + [word["remark"]] * self.now_and_then()
        rows = [
            [
                self.day(e),
                *(e.net[n] + start if n in e.net else "" for n in names),
                *[e.fee] * has_fee,
            ]
            for e in evenings
        ]
        if word["remark"] in extra:
            self.rng.choice(rows).append(self.rng.choice(TALK))
        stale = (
            total(evenings[:-1])
            if len(evenings) > 3 and word["total"] != "合计" and self.now_and_then(0.2)
            else sums
        )
        games = {n: sum(n in e.net for e in evenings) for n in names}
        for label, figures in (
            ("total", stale),
            ("count", games),
            ("mean", {n: round(sums[n] / games[n], 1) for n in names}),
        ):
            if self.now_and_then(0.25) and not start:
                row = [word[label], *(figures.get(n, "") for n in names)]
                rows.insert(self.rng.choice([0, len(rows)]), row)
        return [[word["date"], *names, *extra], *rows]

    def down(self, evenings):
        header, *rows = self.across(evenings, 0)
        rows = [row + [""] * (len(header) - len(row)) for row in rows]
        table = [list(line) for line in zip(header, *rows, strict=True)]
        table[0][0] = self.word["name"]
        table = [line for line in table if line[0] != self.word["remark"]]
        if self.now_and_then():
            days = {self.day(e) for e in evenings}
            stakes = [self.rng.choice([5, 10]) if cell in days else "" for cell in table[0][1:]]
            table.insert(self.rng.choice([1, len(table)]), [self.word["stakes"], *stakes])
        return table

    def long(self, evenings):
        word, form = self.word, self.rng.choice(["net", "net", "two", "cash"])
        heads = {"net": [word["net"]], "two": [word["won"], word["lost"]], "cash": ["带入", "带走"]}
        rows = [[word["date"], word["name"], *heads[form]]]
        merged = self.now_and_then()
        for evening in evenings:
            figures = [*evening.net.items(), *[(word["fee"], evening.fee)] * bool(evening.fee)]
            if self.now_and_then(0.15):  # A rebuy has a row of its own.
                name, net = figures[0]
                figures[0] = name, -100
                figures.insert(2, (name, net + 100))
            for place, (name, net) in enumerate(figures):
                two = [net, ""] if net > 0 else ["", -net]
                cells = {"net": [net], "two": two, "cash": [400, 400 + net]}[form]
                rows.append(["" if merged and place else self.day(evening), name, *cells])
        return rows

    def pairs(self, evenings):
        word, has_fee = self.word, any(e.fee for e in evenings)
        heads = [f"{word[kind]}{n}" for n in range(1, 5) for kind in ("name", "net")]
        rows = [[word["date"], *heads, *[word["fee"]] * has_fee]]
        for e in evenings:
            seats = self.rng.sample(list(e.net.items()), 4)
            rows.append(
                [self.day(e), *(cell for seat in seats for cell in seat), *[e.fee] * has_fee]
            )
        return rows

    def chat(self, evenings):
        rng, lines, days = self.rng, [], set()
        dating, gap = (
            rng.choice(["line", "above", "stamp"]),
            rng.choice([" ", "，", ", ", "\n"]),
        )

        def post(net, fee=0):
            figures = [*net.items(), *[(self.word["fee"], fee)] * bool(fee)]
            return gap.join(f"{name} {figure:+}" for name, figure in figures)

        app = rng.choice([*APPS, *[None] * 3 * (dating != "stamp")])

        def message(evening, text):
            day, sender = evening.day, rng.choice(list(evening.net))
            if app == "LINE" and day not in days:
                lines.append(f"{day:%Y.%m.%d %A}")
            days.add(day)
            time = f"23:{rng.randrange(10, 60)}"
            if app == "LINE" and "\n" in text:
                text = f'"{text}"'
            lines.append(
                APPS.get(app, "{text}").format(day=day, time=time, sender=sender, text=text)
            )

        for count, e in enumerate(evenings, 1):
            lead = rng.choice(LEADS) if gap != "\n" else ""
            dated = {
                "line": self.day(e) + (" " if gap != "\n" else "\n"),
                "above": self.day(e) + "\n",
                "stamp": "",
            }[dating]
            dated, lead = (
                (lead + dated, "") if lead.startswith("/") and dating == "line" else (dated, lead)
            )
            if self.now_and_then(0.1):
                a, b = rng.sample(list(e.net), 2)
                message(e, dated + lead + post(e.net | {a: e.net[a] + 10, b: e.net[b] - 10}, e.fee))
                message(e, rng.choice(CORRECTIONS) + "\n" * (gap == "\n") + post(e.net, e.fee))
            else:
                message(e, dated + lead + post(e.net, e.fee))
            if self.now_and_then(0.1):
                message(e, f"「{next(iter(e.net))}：{post(e.net, e.fee)}」")
            if self.now_and_then(0.3):
                message(e, rng.choice([*TALK, "666", "+1"]))
            if count > 1 and self.now_and_then(0.12):
                paid = sum(e.fee for e in evenings[:count])
                said = self.word["total"] + ("：" if gap != "\n" else "\n")
                message(e, said + post(total(evenings[:count]), paid))
        return "\n".join(lines)

    def standings(self, evenings):
        ranked = sorted(total(evenings).items(), key=lambda pair: -pair[1])
        return [["名次", "姓名", "总分"], *([n, *pair] for n, pair in enumerate(ranked, 1))]


def as_csv(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return {"sheet": text.getvalue()}


def as_workbook(sheets):
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
            if name == "旧账":
                sheet.hide()
    return {"file": base64.b64encode(file.getvalue()).decode()}


def careless_club(rng):
    keeper, evenings = Keeper(rng), true_season(rng, fees=rng.random() < 0.25)
    kind = rng.choice(["across", "across", "down", "long", "pairs", "chat", "chat"])
    keep, true, written = getattr(keeper, kind), evenings, evenings
    if slip := len(evenings) > 4 and rng.random() < 0.08:
        place = rng.randrange(len(evenings))
        name, wrong = rng.choice(list(evenings[place].net)), evenings[place]
        wrong = wrong._replace(net=wrong.net | {name: wrong.net[name] + rng.choice([-9, 1, 27])})
        true = evenings[:place] + evenings[place + 1 :]
        written = [*evenings[:place], wrong, *evenings[place + 1 :]]

    if kind == "chat":
        sources = [{"sheet": keep(written)}]
    elif rng.random() < 0.6:
        sources = [as_csv([["俱乐部战绩"]] * keeper.now_and_then() + keep(written))]
    else:
        half = len(written) // 2
        is_split = half > 2 and keeper.now_and_then()
        sheets = (
            {"春": keep(written[:half]), "夏": keep(written[half:])}
            if is_split
            else {"战绩": keep(written)}
        )
        others = {
            "榜": lambda: keeper.standings(evenings[: rng.randrange(2, len(evenings) + 1)]),
            "账目": lambda: [
                ["日期", "项目", "金额"],
                ["2026-03-01", "会费", 300],
                ["2026-03-08", "茶叶", -80],
            ],
            "通讯录": lambda: [
                ["姓名", "电话"],
                *([n, 13800000000 + i] for i, n in enumerate(total(true))),
            ],
            "旧账": lambda: keeper.across(true_season(rng, fees=False)),
            "备份": lambda: keep(evenings[:-1]),
        }
        sheets |= {
            name: make() for name, make in others.items() if not slip and keeper.now_and_then(0.2)
        }
        sources = [as_workbook(sheets)]
    if not slip and keeper.now_and_then(0.25):
        part = evenings[: rng.randrange(2, len(evenings) + 1)]
        copy = (
            {"sheet": Keeper(rng).chat(part)}
            if rng.random() < 0.5
            else as_csv(Keeper(rng).across(part))
        )
        sources.insert(rng.randrange(2), copy)
    return Club(sources, {e.day.isoformat(): e.net for e in true}, slip, kind)


def attempt(sources):
    """Return each day's nets, or None with the faults and questions."""
    try:
        answer = longgang.season(matches=sources)
    except longgang.RefusedError as refusal:
        return None, refusal.errors
    return by_day(answer), []


def by_day(answer):
    days = {}
    for match in answer["matches"]:
        for row in match["standings"]:
            day = days.setdefault(match["date"], {})
            day[row["player"]] = day.get(row["player"], 0) + row["net"]
    return days


def with_options(sources, finding, options):
    """Return the sources with one answer added to the sheet that takes it."""
    place = int(finding["pointer"].split("/")[2])
    added = {
        name: [*sources[place].get(name, ()), *value]
        if name.startswith(("skip", "keep", "prefer", "fees"))
        else value
        for name, value in options.items()
    }
    return [source | added if index == place else source for index, source in enumerate(sources)]


def outcomes(sources, most=200):
    """Yield what each run of answers leads to, the likeliest first. None is a dead end."""
    open_ways, tried = [sources], {repr(sources)}
    while open_ways and len(tried) < most:
        sources = open_ways.pop()
        days, errors = attempt(sources)
        if days is not None or not errors[0].get("options"):
            yield days
            continue
        for options in reversed(errors[0]["options"]):
            changed = with_options(sources, errors[0], options)
            if repr(changed) not in tried:
                tried.add(repr(changed))
                open_ways.append(changed)


def verdict(club):
    """Return `right`, `wrong` or `stuck`; or `asked` or `refused`, if answers lead to the truth."""
    days, _ = attempt(club.sources)
    if days is not None:
        return "right" if days == club.truth else "wrong"
    if club.truth not in outcomes(club.sources):
        return "stuck"
    return "refused" if club.slip else "asked"


def verdict_on_a_skip(rng):
    """Return `right`, `asked` or `wrong`, with any one result skipped.

    It is None where a copy or a corrected post would rightly count in that result's place.
    """
    source = careless_club(rng).sources[0]
    try:
        answer = longgang.season(matches=[source], lines=True)
    except longgang.RefusedError:
        return None
    reasons = {one["why"] for sheet in answer["sheets"] for one in sheet["set_aside"]}
    if reasons & {"copy", "corrected"}:
        return None
    line = rng.choice([one for sheet in answer["sheets"] for one in sheet["counted"]])
    days, _ = attempt([source | line["options"]])
    if days is None:
        return "asked"
    whole = by_day(answer)
    is_right = len(days) == len(whole) - 1 and all(whole.get(day) == days[day] for day in days)
    return "right" if is_right else "wrong"


def verdict_on_a_void(rng):
    """Return `asked` or `wrong`, with one row of a text called void. None is no such trial."""
    source = careless_club(rng).sources[0]
    try:
        answer = longgang.season(matches=[source], lines=True)
    except longgang.RefusedError:
        return None
    line = rng.choice([one for sheet in answer["sheets"] for one in sheet["counted"]])
    if "sheet" not in source or not line.get("row"):
        return None
    is_chat, rows = answer["sheets"][0]["layout"] == "chat", source["sheet"].splitlines()
    word = rng.choice(["作废", "这局不算", "void", "doesn't count"])
    rows[line["row"] - 1] += f" ({word})" if is_chat else f",,,,,,,,,,,,{word}"
    voided = [{"sheet": "\n".join(rows)}]
    without, _ = attempt([source | line["options"]])
    if without is None:
        return None
    return "asked" if attempt(voided)[0] is None and without in outcomes(voided) else "wrong"
