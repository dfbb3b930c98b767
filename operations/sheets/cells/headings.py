"""The words that clubs put over their columns, and beside their totals."""

import re
from functools import lru_cache

from schemas import limits
from schemas.notation.names import folded_name
from schemas.notation.spellings import by_each_name

_KINDS = by_each_name(
    {
        "date 日期": "date",
        "table 桌 桌号 桌號 桌次 场次 場次 match session": "table",
        "deal round no. # 局 局数 局數 局号 局次 序号 序號 盘 盘数 把 回合 hand": "deal",
        "winner 胡牌 胡牌者 赢家 贏家": "winner",
        "note notes remark remarks comment comments memo 备注 備註 備注 说明": "note",
        "total totals sum 合计 合計 总计 總計 总分 总和 总输赢 "
        "subtotal 小计 小計 grandtotal": "total",
        "check checksum 校验 校驗 核对 验算 平账 差额 检查": "check",
        "fee fees tablefee rake kitty 台费 臺費 枱費 桌费 场地费 "
        " 房费 茶水 茶水费 茶钱 抽水 抽头 公费": "fee",
        "name names player players who 姓名 名字 玩家 选手 成员 会员 昵称 牌友 人员": "name",
        "net score points pts result profit p/l +/- won/lost amount 输赢 輸贏 净输赢 盈亏 得分 "
        "分数 分 积分 成绩 战绩 金额": "net",
        "chips stack cashout out final end 筹码 籌碼 剩余 剩余筹码 余额 带出 带走 结束": "chips",
        "stake stakes ante 底注 底分": "stakes",
        "buyin rebuy in start 带入 买入 补码 起始 本金": "brought",
        "running runningtotal cumulative balance 累计 累計 累计输赢 累计得分 累计积分": "running",
        "rank place average avg mean matches games deals wins handswon 名次 排名 平均 场数 场均 "
        "胜率 次数": "summary",
        "hu tai time weekday day dealer seat seats seating wind venue selfdraw discarder id title "
        "弧 弧数 台 台数 番 番数 自摸 拉直 断码 庄 庄家 胡 放炮 点炮 财神 座次 座位 "
        "星期 时间 地点 编号 名称 人数 列 column unnamed": "other",
    }
)
_NUMBERED = re.compile(r"[\d_:#-]+$|(?<=[a-z])[-_](?=[a-z])|(?<=.)\(.*\)$")
_FEE = re.compile(".{2,}[费費]$")
_SEAT = re.compile("^(?:[东東南西北][家风風位]?|east|south|west|north)")
_SUFFIXES = sorted((w for w, kind in _KINDS.items() if kind not in ("name", "fee")), key=len)[::-1]
_WIN = re.compile(r"[赢贏胜勝]|收入|进账|\b(won|wins?|winnings|gains?)\b", re.IGNORECASE)
_LOSS = re.compile(r"[输輸负負]|支出|出账|\b(lost|loss|losses)\b", re.IGNORECASE)
_TOTAL = re.compile(r"(?:合计|合計|总计|總計|小计|小計|total)s?:?$|^(?:sub)?total")

says_running = re.compile("累计|累計|累积|running|cumulative", re.IGNORECASE).search
says_name = re.compile("name|姓名|名字|昵称", re.IGNORECASE).search
says_net = re.compile("(?:输赢|輸贏|net)$", re.IGNORECASE).search
says_correction = re.compile(
    r"更正|[改纠糾修订訂]正|更改|改一?下|改[为為成]|[记記算写寫发發打]错|[记記算写寫发發打]錯|应该是|應該是|重[发發算]|不[对對]|[为為][准準]"
    r"|\b(correct(ion|ed)|fix(ed)?|typo|should be|my (bad|mistake)|oops)\b",
    re.IGNORECASE,
).search


@lru_cache(maxsize=4096)
def kind_of(heading: str) -> str | None:
    """Return what a heading such as `score2` or `输赢（元）` is of. None may be a player's name."""
    word = folded_name(heading[: limits.NAME]).rstrip(":")
    kind = _KINDS.get(word) or _KINDS.get(_NUMBERED.sub("", word))
    return kind or ("fee" if _FEE.search(word) else None)


def kind_beside_seat(heading: str) -> str | None:
    """Return what a seat's heading is of: 东家 heads names, and 东家得分 their scores."""
    rest, seats = _SEAT.subn("", folded_name(heading[: limits.NAME]))
    return "name" if seats and not rest else kind_of(rest)


@lru_cache(maxsize=4096)
def name_and_kind(heading: str) -> tuple[str, str] | None:
    """Split `阿明 输赢`, `阿明(弧)` or `Ada_net`.

    An English word must stand apart from the name.
    """
    text = heading[: 2 * limits.NAME].rstrip(")） ")
    for word in _SUFFIXES:
        if text.lower().endswith(word):
            before = text[: -len(word)]
            name = before.rstrip(" _-(（·:：\n")
            if name and (name != before or not word.isascii()):
                return name, _KINDS[word]
    return None


def says_total(cell: str) -> bool:
    """Return whether a cell names a total, as `合计` and `3月小计` do."""
    return kind_of(cell) in ("total", "running") or bool(_TOTAL.search(folded_name(cell[:20])))


def how_lost(heading: str) -> int:
    """Return 1 for a heading of what was lost or brought, and -1 for one of what was won."""
    is_lost = kind_of(heading) == "brought" or bool(_LOSS.search(heading))
    return is_lost - bool(_WIN.search(heading))
