"""Every name that a tile, a seat, a meld, a move or a special win goes by."""

from collections.abc import Iterable, Mapping
from typing import TypeVar, get_args

from scoring.hand import CHOW, CONCEALED_KONG, KONG, PAIR, PUNG, MeldKind, Special
from scoring.table.lawful import MoveKind
from scoring.tiles import (
    CODES,
    FLOWERS,
    GREEN,
    HONORS,
    RED,
    SEATS,
    SUITS,
    WHITE,
    WIND_NAMES,
    WINDS,
    Seat,
    Tile,
)

_T = TypeVar("_T")

CAISHEN: Tile = -2  # 财神 by name: it becomes the turned tile, once that is known

CHINESE_NAMES = (
    *(rank + suit for suit in "万筒条" for rank in "一二三四五六七八九"),
    *("东风", "南风", "西风", "北风", "红中", "发财", "白板"),
    *"春夏秋冬梅兰竹菊",
)

# Unicode's own order: winds, 中发白, 万, 条, 筒, 梅兰竹菊, 春夏秋冬.
_UNICODE_ORDER = (*HONORS, *SUITS[0], *SUITS[2], *SUITS[1], *FLOWERS[4:], *FLOWERS[:4])
UNICODE = {tile: chr(0x1F000 + offset) for offset, tile in enumerate(_UNICODE_ORDER)}

TENHOU_HONORS = (*WINDS, WHITE, GREEN, RED)


def by_each_name(names: dict[str, _T]) -> dict[str, _T]:
    """Return each value by each of its names, which its key lists with spaces between."""
    return {name: value for listed, value in names.items() for name in listed.split()}


RANKS = by_each_name(
    {
        "0 零 〇": 0,
        "1 一 壹 幺 么": 1,
        "2 二 贰 貳 两 兩": 2,
        "3 三 叁 參 叄": 3,
        "4 四 肆": 4,
        "5 五 伍": 5,
        "6 六 陆 陸": 6,
        "7 七 柒": 7,
        "8 八 捌": 8,
        "9 九 玖": 9,
    }
)

# What may follow a run of ranks, and the tiles that those ranks count through.
RUNS: dict[str, tuple[Tile, ...]] = {
    mark: tuple(tiles)
    for marks, tiles in (
        ("mMwW万萬", SUITS[0]),
        ("pPbB筒饼餅", SUITS[1]),
        ("sS条條索", SUITS[2]),
        ("zZ", TENHOU_HONORS),
        ("fF", FLOWERS),
    )
    for mark in marks
}

# Names that are a whole tile, and may be written one after another.
TILE_NAMES: dict[str, Tile] = {
    **{CODES[tile]: tile for tile in HONORS},
    **{CODES[tile].lower(): tile for tile in HONORS},
    **{CHINESE_NAMES[tile]: tile for tile in FLOWERS},
    **{glyph: tile for tile, glyph in UNICODE.items()},
    **by_each_name(
        {
            "幺鸡 幺雞 么鸡 么雞 小鸡 小雞": SUITS[2][0],
            "东 東 东风 東風": WINDS[0],
            "南 南风 南風": WINDS[1],
            "西 西风 西風": WINDS[2],
            "北 北风 北風": WINDS[3],
            "中 红中 紅中": RED,
            "发 發 発 发财 發財": GREEN,
            "白 白板": WHITE,
            "蘭": FLOWERS[5],
            "财 財 财神 財神 财神爷 財神爺 🀪 百搭 癞子 癩子 赖子 賴子": CAISHEN,
            "混儿 混兒 混子 鬼牌 宝牌 寶牌 万能牌 萬能牌 听用 聽用": CAISHEN,
        }
    ),
}

_PINYIN = ("dong feng", "nan feng", "xi feng", "bei feng", "hong zhong", "fa cai", "bai ban")
PINYIN_NAMES: dict[str, Tile] = {
    **dict(zip(("dong", "nan", "xi", "bei", "zhong", "fa", "bai"), HONORS, strict=True)),
    **{name.replace(" ", ""): tile for name, tile in zip(_PINYIN, HONORS, strict=True)},
}

# These stand only by themselves: in a row of tiles, "red 5m" could be a red five.
ENGLISH_NAMES: dict[str, Tile] = {
    **{name + end: WINDS[i] for i, name in enumerate(WIND_NAMES) for end in ("", " wind")},
    **{
        name + end: tile
        for name, tile in (("red", RED), ("green", GREEN), ("white", WHITE))
        for end in ("", " dragon")
    },
    **dict(zip(("spring", "summer", "autumn", "winter"), FLOWERS, strict=False)),
    "fall": FLOWERS[2],
    **dict(zip(_PINYIN, HONORS, strict=True)),
    **dict.fromkeys(("caishen", "joker", "wild", "wild card"), CAISHEN),
}

SEAT_SPELLINGS: dict[str, Seat] = {
    **{name: seat for seat in SEATS for name in (WIND_NAMES[seat], WIND_NAMES[seat][0])},
    **{
        wind + end: seat
        for seat, winds in zip(SEATS, ("东東", "南", "西", "北"), strict=True)
        for wind in winds
        for end in ("", "风", "風", "家")
    },
    **{name: Seat(WINDS.index(tile)) for name, tile in PINYIN_NAMES.items() if tile in WINDS},
    **dict.fromkeys(("庄", "莊", "庄家", "莊家"), Seat.EAST),
}


KONG_WORDS = "杠杆槓"  # By itself, none of them says which kind.


def _kongs(kinds: str) -> str:
    return " ".join(kind + kong for kind in kinds.split() for kong in KONG_WORDS)


_MELDS: dict[str, MeldKind] = {
    "chow chi 吃": CHOW,
    "pung peng pon 碰": PUNG,
    "kong added_kong exposed_kong open_kong minggang bugang jiagang minkan kakan": KONG,
    _kongs("明 碰 补 補 加 直 点 點 接 巴 弯 彎 续 續 大明 小明 过路 過路"): KONG,
    "concealed_kong closed_kong hidden_kong angang ankan": CONCEALED_KONG,
    _kongs("暗 闷 悶"): CONCEALED_KONG,
}
MELD_SPELLINGS = by_each_name(_MELDS)
# These are no melds, though people list them as such.
HELD_SPELLINGS: dict[str, str] = by_each_name(
    {"concealed_pung anke 暗刻": PUNG, "pair 将 將 将牌 將牌 对子 對子": PAIR}
)

_MOVES: dict[str, MoveKind] = {
    **{kind: kind for kind in get_args(MoveKind)},
    "打 出 出牌 打牌": "discard",
    "胡 和 胡牌 和牌": "win",
    "自摸": "self_draw",
    "过 過": "pass",
    "chi 吃": CHOW,
    "peng pon 碰": PUNG,
    _kongs("明 直 点 點 大明"): KONG,
    _kongs("加 补 補 小明"): "added_kong",
    _kongs("暗"): CONCEALED_KONG,
}
MOVE_SPELLINGS = by_each_name(_MOVES)

_SPECIALS: dict[str, Special] = {
    **{special: special for special in get_args(Special)},
    "天胡 天和": "heavenly",
    "地胡 地和": "earthly",
    "人胡 人和": "human",
    " ".join(f"{rob} {rob}胡 {rob}和" for rob in _kongs("抢 搶").split()): "robbed_kong",
    " ".join(f"{k}上开花 {k}上開花 {k}上花 {k}开 {k}開" for k in KONG_WORDS): "kong_replacement",
    "海底 海底捞月 海底撈月 海底捞 海底撈 分张 分張": "last_tile",
}
SPECIAL_SPELLINGS = by_each_name(_SPECIALS)


def in_chinese(words: Iterable[str], spellings: Mapping[str, object]) -> dict[str, str]:
    """Each word with the first Chinese spelling that means the same, or with "" if none does."""
    chinese = [(name, value) for name, value in spellings.items() if not name.isascii()]
    return {
        word: next((n for n, value in chinese if value == spellings[word]), "") for word in words
    }


def _numbering(*firsts: int) -> dict[int, Tile]:
    runs = (*SUITS, WINDS, (RED, GREEN, WHITE), FLOWERS[:4], FLOWERS[4:])
    return {
        first + offset: tile
        for first, run in zip(firsts, runs, strict=True)
        for offset, tile in enumerate(run)
    }


# The first number of 万, 筒, 条, 东南西北, 中发白, 春夏秋冬 and 梅兰竹菊.
NUMBERINGS = {
    "index": _numbering(0, 9, 18, 27, 31, 34, 38),
    "decimal": _numbering(1, 21, 11, 31, 35, 41, 45),
    "hex": _numbering(0x01, 0x21, 0x11, 0x31, 0x35, 0x38, 0x3C),
}
