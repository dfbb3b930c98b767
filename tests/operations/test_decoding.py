import json
import random

import pytest

from operations.decoding import UnreadableError, decode, file_text

SURNAMES = "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁"
SURNAMES += "谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡余杜叶程苏魏"
SURNAMES += "吕丁沈姚卢姜崔钟谭陆汪范金石廖夏方白邹孟熊秦邱江薛雷侯龙陶黎顾毛龚邵万钱"
GIVEN = "伟芳娜秀英敏静丽强磊军洋勇艳杰娟涛明超兰霞平刚桂华建国志文玉萍红娥玲芬燕彬"
TITLES = ["", "★☆★十二月★☆★\n", "# ~*~ club ~*~\n", "#,", "No.,A.B.,", "🀄🀄🀅🀆\n", "\n\n", "éèàù,"]


def names(rng):
    for _ in range(rng.choice([2, 4])):
        surname, given = rng.choice(SURNAMES), "".join(rng.sample(GIVEN, rng.choice([1, 2])))
        yield rng.choice([rng.choice("小老阿") + surname, surname + given, "Bo"])


def is_utf8(content):
    return content.decode(errors="ignore").encode() == content


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "gb18030", "utf-16", "utf-32"])
def test_common_names_come_back_whole(codec):
    rng = random.Random(codec)
    for _ in range(500):
        players = list(names(rng))
        sheet = rng.choice(TITLES) + ",".join(players) + "\n10,-10\n"
        text = rng.choice([json.dumps({"players": players}, ensure_ascii=False), sheet])
        content = text.encode(codec)
        assert decode(content, codec) == text
        if codec != "gb18030":
            assert file_text(content) == text
        if codec != "gb18030" or not is_utf8(content):
            assert decode(content) == text


@pytest.mark.parametrize("codec", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_json_needs_no_bom(codec):
    rng = random.Random(codec)
    for _ in range(300):
        indent = rng.choice([None, 2, "\t"])
        text = json.dumps({"players": list(names(rng))}, ensure_ascii=False, indent=indent)
        assert decode(text.encode(codec)) == text


def test_only_a_stated_encoding_tells_some_gbk_from_utf8():
    content = "小郑,小叶".encode("gbk")
    assert (is_utf8(content), decode(content, "gbk")) == (True, "小郑,小叶")


def test_big5_is_known_in_a_file_but_must_be_stated_for_a_request():
    text = "date,阿明,林\n2026/3/6,10,-10\n"
    assert file_text(text.encode("big5")) == decode(text.encode("big5"), "Big5") == text
    with pytest.raises(UnreadableError):
        file_text(text.encode("big5"), "utf-8")


def test_a_sheet_in_gbk_comes_back_whole():
    rng = random.Random(1)
    for _ in range(500):
        text = "日期," + ",".join(names(rng)) + "\n2026-05-08,10,-10\n"
        assert file_text(text.encode("gbk")) == text


def test_utf8_with_invisible_marks_is_utf8():
    text = "\u2068阿明\u2069 +30 阿华 -30"
    assert (
        file_text(text.encode()) == decode(text.encode()) == decode(text.encode(), "utf-8") == text
    )
