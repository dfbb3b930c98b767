import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from schemas.notation.reader import read_tiles
from schemas.notation.spellings import CAISHEN
from scoring.findings import FaultError
from scoring.tiles import CODES
from tests.api import brief, client, errors, faults, hand, ok, post, score
from tests.dealer import FLOWERS, SEATS, SUITED, any_hand, deal_by_tiles


def read(text):
    return " ".join("财" if tile == CAISHEN else CODES[tile] for tile in read_tiles(text))


@pytest.mark.parametrize(
    ("text", "tiles"),
    [
        ("123m 55P EeE 2f", "1m 2m 3m 5p 5p E E E 2f"),
        ("789sSS", "7s 8s 9s S S"),
        ("1F F 5pP", "1f F 5p P"),
        ("1234567z", "E S W N P F C"),
        ("一万 二萬 伍万 3筒 4饼 5条 6索 幺鸡", "1m 2m 5m 3p 4p 5s 6s 1s"),
        ("东风 東 红中 发财 發 白板 春 梅", "E E C F F P 1f 5f"),
        ("一二三万456筒东东东中中", "1m 2m 3m 4p 5p 6p E E E C C"),
        ("发财发财 发 财 财神 发财神", "F F F 财 财 F 财"),
        ("🀇🀐🀙🀄\ufe0f🀅\ufe0e🀆🀀🀢🀥🀦🀩", "1m 1s 1p C F P E 5f 8f 1f 4f"),
        ("１２ｍ，３Ｐ、东,西\u3000北\xa0中", "1m 2m 3p E W N C"),
        ("Green Dragon", "F"),
        ("west", "W"),
        ("spring", "1f"),
        ("1w2t3b", "1m 2s 3p"),
        ("1T 2p", "1s 2p"),
        ("1t 2s", "1p 2s"),
        ("0p 406m", "5p 4m 5m 6m"),
        ("🀪百搭癞子", "财 财 财"),
    ],
)
def test_spellings(text, tiles):
    assert read(text) == tiles


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        ("123 s", "ambiguous_tiles", "123s"),
        ("123", "ambiguous_tiles", "123s"),
        ("12东", "ambiguous_tiles", "no suit"),
        ("一二三 万", "ambiguous_tiles", "no suit"),
        ("789SSS", "ambiguous_tiles", "789s SS"),
        ("55pp", "ambiguous_tiles", "789s SS"),
        ("1FF", "ambiguous_tiles", "789s SS"),
        ("发发财", "ambiguous_tiles", "spaces"),
        ("发财财", "ambiguous_tiles", "spaces"),
        ("0z", "unknown_tile", "1 to 7"),
        ("8910m", "unknown_tile", "1 to 9"),
        ("123t", "ambiguous_tiles", "p for 筒"),
        ("1t 2p 3s", "ambiguous_tiles", "p for 筒"),
        ("123m[CCC]", "unknown_tile", "(`melds`)"),
        ("123m 碰中", "unknown_tile", "(`melds`)"),
        ("123m456m789s1x3p234s99p", "unknown_tile", '"x" in "s1x3p"'),
        ("123m\u00ad", "unknown_tile", "U+00AD"),
        ("10m", "unknown_tile", "1 to 9"),
        ("8z", "unknown_tile", "1 to 7"),
        ("9f", "unknown_tile", "1 to 8"),
        ("1x", "unknown_tile", "1x"),
        ("②m", "unknown_tile", "②m"),
        ("red 5m", "unknown_tile", "by itself"),
        ("һ万", "unknown_tile", "encoding"),
        ("??", "unknown_tile", "encoding"),
        ("1" * 65 + "m", "limit_exceeded", "64"),
        (" " * 2000, "limit_exceeded", "1024"),
    ],
)
def test_refused_with_a_way_to_write_it(text, code, said):
    error = errors("/v1/score", hand(text))[0]
    assert (error["code"], error["pointer"]) == (code, "/hand")
    assert said in error["message"]


@given(st.text("0123456789mpszfMPSFEC一二幺鸡万条发财神东风中🀄\ufe0f，１ ?", max_size=12))
def test_any_text_is_read_or_refused(text):
    try:
        tiles = read(text)
    except FaultError as refusal:
        tiles = None
        codes = {fault.code for fault in refusal.faults}
    assert (
        read(tiles) == tiles if tiles is not None else codes <= {"unknown_tile", "ambiguous_tiles"}
    )


def test_every_listed_spelling_reads_as_its_tile():
    tiles = client.get("/v1/tiles").json["tiles"]
    assert [tile["code"] for tile in tiles] == ORDER
    for tile in tiles:
        assert {read(spelling) for spelling in tile["spellings"]} == {tile["code"]}
        assert tile["tile_codes"] == {name: NUMBERS[name][tile["code"]] for name in NUMBERS}


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"winning_tile": 1}, "ambiguous_tiles /winning_tile"),
        ({"winning_tile": "1", "tile_codes": "decimal"}, "ambiguous_tiles /winning_tile"),
        ({"flowers": ["3f", 10], "tile_codes": "decimal"}, "unknown_tile /flowers/1"),
        ({"flowers": [True], "tile_codes": "index"}, "invalid_value /flowers/0"),
        ({"flowers": [36.5], "tile_codes": "index"}, "invalid_value /flowers/0"),
        ({"flowers": [["3f"]]}, "invalid_value /flowers/0"),
        ({"flowers": 36}, "invalid_value /flowers"),
        ({"winning_tile": 1, "tile_codes": "octal"}, "invalid_value /tile_codes"),
        ({"tile_codes": "hex", "tile_map": {"1": "E"}}, "invalid_value /tile_map"),
        ({"winning_tile": 1, "tile_map": {"one": "1m"}}, "invalid_value /tile_map/one"),
        ({"tile_map": {"1": "1m", "01": "2m"}}, "invalid_value /tile_map/01"),
        ({"tile_map": {"1": 1}}, "invalid_value /tile_map/1"),
        ({"winning_tile": "12m"}, "invalid_value /winning_tile"),
        ({"caishen": "财神"}, "invalid_value /caishen"),
        ({"flowers": "财"}, "invalid_value /flowers"),
        ({"caishen": "none", "winning_tile": "财"}, "invalid_value /winning_tile"),
        ({"caishen": "1f", "hand": "财财财"}, "ambiguous_tiles /hand"),
        ({"melds": ["CCCC"]}, "ambiguous_tiles /melds/0"),
        ({"melds": [{"type": "杠", "tile": "C"}]}, "invalid_value /melds/0/type"),
        ({"melds": [{"type": "pung", "tile": "C", "tiles": "C"}]}, "invalid_value /melds/0/tile"),
        ({"melds": [{"type": "pung"}]}, "missing_field /melds/0/tiles"),
        ({"melds": [5]}, "invalid_value /melds/0"),
        ({"seat_wind": 1}, "invalid_value /seat_wind"),
    ],
)
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_tile_fields_never_guess(changes, expected, lang):
    assert faults(f"/v1/score?lang={lang}", hand(**changes)) == [expected]


def test_t_takes_its_meaning_from_the_whole_field():
    assert ok("/v1/tiles/parse", {"tiles": ["2t", "1b"]})["in_order"] == ["2s", "1p"]


def test_parse_keeps_the_order_sent_so_that_a_numbering_can_be_checked():
    answer = ok("/v1/tiles/parse", {"tile_codes": "hex", "tiles": [1, 17, 33, 53]})
    assert answer["in_order"] == ["1m", "1s", "1p", "C"]
    assert answer["tiles"] == ["1m", "1p", "1s", "C"]


@pytest.mark.parametrize(
    ("written", "kind", "tiles"),
    [
        ("[CCC]", "pung", "CCC"),
        ("（一二三条）", "chow", "123s"),
        ("吃一二三条", "chow", "123s"),
        ("碰 中", "pung", "CCC"),
        ("暗杠【东】", "concealed_kong", "EEEE"),
        ("加杠 EEEE", "kong", "EEEE"),
        ("Pung: CCC", "pung", "CCC"),
        ({"type": "直杠", "tile": "E"}, "kong", "EEEE"),
    ],
)
def test_melds_as_people_write_them(written, kind, tiles):
    rest = "123m 456m 789s 123p 99p"
    assert score(rest, melds=[written]) == score(rest, melds=[{"type": kind, "tiles": tiles}])


@pytest.mark.parametrize(
    ("written", "code"),
    [
        ("杠东", "ambiguous_tiles"),
        ("[EEEE]", "ambiguous_tiles"),
        ("吃三条", "invalid_meld"),
        ("碰123s", "invalid_meld"),
    ],
)
def test_a_call_settles_nothing_that_it_does_not_say(written, code):
    assert faults("/v1/score", hand("123m 456m 789s 123p 99p", melds=[written])) == [
        f"{code} /melds/0"
    ]


def test_one_item_that_spells_two_honours_is_refused_unless_it_is_as_stated():
    held = {"hand": ["FC", "FC", "FC"]}
    refused = [f"ambiguous_tiles /hand/{index}" for index in range(3)]
    seat = {"seat_wind": "south", "caishen": "5p", **held}
    for route in ("score", "waits", "advice"):
        assert faults(f"/v1/{route}", seat) == refused
    assert faults("/v1/tiles/parse", {"tiles": ["we"]}) == ["ambiguous_tiles /tiles/0"]
    deal = {"winner": "a", "caishen": "5p", "seats": {"a": {"hu": 20}, "b": held}}
    match = {"players": ["a", "b"], "deals": [deal]}
    assert faults("/v1/match", match)[0] == "ambiguous_tiles /deals/0/seats/b/hand/0"
    for stated in (
        {**match, "deals": [{**deal, "as_stated": True}]},
        {**match, "format": "longgang-match", "version": 4},
    ):
        warnings = ok("/v1/match", stated)["warnings"]
        assert brief(warnings)[0] == "several_honors /deals/0/seats/b/hand/0"
    assert score(hand=["EEE", "east"], won=False, winning_tile=None)["warnings"] == []


def test_the_caishen_by_name_is_the_turned_tile():
    named = score("123m 46m 财神 789s 123p 234s 99p", winning_tile="财", self_draw=True)
    assert named == score("123m 46m 5p 789s 123p 234s 99p", winning_tile="5p", self_draw=True)


# Written out here, so that the property does not lean on the tables that it checks.
ORDER = [*SUITED, *"ESWNCFP", *FLOWERS]
LENGTHS = (9, 9, 9, 4, 3, 4, 4)
NUMBERS = {
    name: dict(
        zip(
            ORDER,
            [f + i for f, n in zip(firsts, LENGTHS, strict=True) for i in range(n)],
            strict=True,
        )
    )
    for name, firsts in {
        "index": (0, 9, 18, 27, 31, 34, 38),
        "decimal": (1, 21, 11, 31, 35, 41, 45),
        "hex": (0x01, 0x21, 0x11, 0x31, 0x35, 0x38, 0x3C),
    }.items()
}
GLYPHS = dict(zip(ORDER, "🀇🀈🀉🀊🀋🀌🀍🀎🀏🀙🀚🀛🀜🀝🀞🀟🀠🀡🀐🀑🀒🀓🀔🀕🀖🀗🀘🀀🀁🀂🀃🀄🀅🀆🀦🀧🀨🀩🀢🀣🀤🀥", strict=True))
NAMES = {
    **{"E": "东 東風 1z", "S": "南 南风 2z", "W": "西 3z", "N": "北风 4Z"},
    **{"C": "中 紅中 7z", "F": "发财 發 6z", "P": "白 白板 5z"},
    **dict(zip(FLOWERS, "春夏秋冬梅兰竹菊", strict=True)),
}
ENGLISH = {"E": "east", "N": "North", "C": "red", "F": "green dragon", "P": "white", "2f": "summer"}
SEAT_NAMES = dict(
    zip(SEATS, ["EAST E 东 東 东风 庄 庄家", "s 南", "West 西风", "Ｎ 北"], strict=True)
)
KINDS = {
    "chow": "chi 吃",
    "pung": "peng PON 碰",
    "kong": "added_kong 明杠 碰杆 补槓",
    "concealed_kong": "暗杠 暗杆 暗槓",
}


class Speller:
    def __init__(self, rng):
        self.rng = rng
        name = rng.choice([*NUMBERS, "map", None])
        self.numbers, self.declared = NUMBERS.get(name), {"tile_codes": name}
        if name == "map":
            self.numbers = dict(zip(ORDER, rng.sample(range(-5, 200), 42), strict=True))
            self.declared = {"tile_map": {str(n): self.word(t) for t, n in self.numbers.items()}}

    def word(self, tile):
        rng = self.rng
        ways = [tile, tile.swapcase(), GLYPHS[tile], GLYPHS[tile] + "\ufe0f"]
        ways.append("".join(chr(ord(c) + 0xFEE0) for c in tile))
        if tile in SUITED:
            rank = rng.choice(["123456789", "一二三四五六七八九", "壹贰叁肆伍陆柒捌玖"])[
                int(tile[0]) - 1
            ]
            ways += [rank + suit for suit in {"m": "万萬", "p": "筒饼", "s": "条索"}[tile[1]]]
        return rng.choice(ways + NAMES.get(tile, "").split())

    def tile(self, tile):
        if self.numbers and self.rng.random() < 0.5:
            return self.numbers[tile]
        return ENGLISH[tile] if tile in ENGLISH and self.rng.random() < 0.3 else self.word(tile)

    def tiles(self, tiles):
        if self.rng.random() < 0.5:
            return [self.tile(tile) for tile in tiles]
        return "".join(self.word(tile) + self.rng.choice(" ,，、\u3000") for tile in tiles)

    def meld(self, meld):
        kind, tiles = self.rng.choice(KINDS[meld["type"]].split()), meld["tiles"]
        ways = [
            {"type": kind, "tiles": self.tiles(tiles)},
            {"type": kind, "tile": self.tile(tiles[0])},
        ]
        return self.rng.choice(ways + [self.tiles(tiles)] * (len(tiles) == 3))

    def seat(self, seat):
        return self.rng.choice(SEAT_NAMES[seat].split())

    def request(self, request):
        spell = {
            **dict.fromkeys(("hand", "flowers"), self.tiles),
            **dict.fromkeys(("caishen", "winning_tile"), self.tile),
            **dict.fromkeys(("seat_wind", "winner"), self.seat),
            "melds": lambda melds: [self.meld(meld) for meld in melds],
            "seats": lambda seats: {self.seat(s): self.request(held) for s, held in seats.items()},
        }
        return {key: spell.get(key, lambda same: same)(value) for key, value in request.items()}


@pytest.mark.slow
def test_any_mixture_of_spellings_numberings_and_encodings_gets_the_plain_answer():
    def without_pointers(answer):
        return {**answer, "warnings": [w["message"] for w in answer.get("warnings", [])]}

    rng = random.Random(1)
    for _ in range(500):
        route, make = rng.choice([("/v1/score", any_hand)] * 3 + [("/v1/settle", deal_by_tiles)])
        request, speller = make(rng), Speller(rng)
        spelled = {**speller.request(request), **speller.declared}
        text = json.dumps(spelled, ensure_ascii=rng.random() < 0.2)
        codec, content_type = rng.choice(
            [(codec, None) for codec in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")]
            + [("gb18030", "application/json; charset=GBK")]
        )
        answer = client.post(route, data=text.encode(codec), content_type=content_type).json
        assert without_pointers(answer) == without_pointers(client.post(route, json=request).json)


def test_the_numbering_reaches_every_route():
    tiles = [NUMBERS["hex"][tile] for tile in read(hand()["hand"]).split()]
    numbered = hand(tiles, caishen=0x25, winning_tile=1)
    batch = {"tile_codes": "hex", "hands": [numbered, {**numbered, "tile_map": {"1": "1m"}}]}
    first, second = ok("/v1/score/batch", batch)["results"]
    assert (first["score"], second["problem"]["errors"][0]["code"]) == (score(), "unknown_tile")

    ready = {**numbered, "hand": tiles[1:], "winning_tile": None, "tile_codes": "hex"}
    assert [wait["tile"] for wait in ok("/v1/waits", ready)["waits"]][:2] == ["1m", "4m"]

    seats = {"a": {}, "b": {"hand": tiles}, "c": {}, "d": {}}
    deal = {"winner": "b", "caishen": 0x25, "winning_tile": 1, "seats": seats}
    match = {"players": list("abcd"), "deals": [deal], "tile_codes": "hex"}
    assert post("/v1/match", match).json["chips"]["b"] == 126
