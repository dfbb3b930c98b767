import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from operations.registry import OPERATIONS
from tests.api import client, errors, faults, hand, ok, post, score

CHINESE = json.dumps(hand("一二三万 456m 789s 123p 234s 九九筒"), ensure_ascii=False)


@pytest.mark.parametrize(
    ("codec", "content_type"),
    [
        ("utf-8", None),
        ("utf-8", "application/x-www-form-urlencoded"),
        ("utf-8", "multipart/form-data"),
        ("utf-8-sig", "application/json; charset=gbk"),
        ("utf-16", "application/json; charset=utf-8"),
        ("utf-16-le", None),
        ("gbk", None),
        ("gbk", 'text/plain; Charset="GB2312"'),
    ],
)
def test_encodings(codec, content_type):
    assert ok("/v1/score", CHINESE.encode(codec), content_type=content_type) == score()


@pytest.mark.parametrize("route", [f"/v1/{name}" for name in OPERATIONS])
@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"", "invalid_json"),
        (b"{seat_wind: east}", "invalid_json"),
        (b"{} {}", "invalid_json"),
        (b'{"hu": NaN}', "invalid_json"),
        (b'{"hu": ' + b"9" * 4400 + b"}", "invalid_json"),
        (b'{"hand": "\xff\xff"}', "invalid_encoding"),
        (b"\xff\xfe{\x00\x00\xd8}\x00", "invalid_encoding"),
        (b'{"hand": ["\\ud800"]}', "invalid_encoding /hand/0"),
        (b'{"a": {"\\uDC00": 1}}', "invalid_encoding /a"),
        (b'{"a": [{"b": 1, "\\u0062": 2}]}', "duplicate_key /a/0/b"),
        (b"[" * 33 + b"]" * 33, "too_deep"),
        (b'{"a":' * 2000 + b"1" + b"}" * 2000, "too_deep"),
        (b"[" * 200_000, "too_deep"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_unreadable_bodies(route, body, expected):
    assert faults(route, body, 400) == [expected]


def test_the_depth_limit_is_exact_and_ignores_brackets_in_text():
    assert faults("/v1/score", b"[" * 32 + b"]" * 31 + b",[]]") == ["invalid_value"]
    assert faults("/v1/score", hand("[" * 100)) == ["unknown_tile /hand"]


def test_invalid_json_says_where():
    assert "line 2, column 9" in errors("/v1/score", '{"a": 1,\n  "hu": ,}', 400)[0]["message"]
    assert "line 2, column 7" in errors("/v1/score", '{"NaN": 1,\n"hu": NaN}', 400)[0]["message"]


@pytest.mark.parametrize("charset", ["utf-8", "zlib", "unicode_escape", "nonsense"])
def test_a_wrong_or_unknown_charset_is_not_guessed_past(charset):
    content_type = f"application/json; charset={charset}"
    body = CHINESE.encode("gbk")
    assert faults("/v1/score", body, 400, content_type=content_type) == ["invalid_encoding"]


def test_gbk_that_is_also_utf8_hints_at_the_encoding():
    body = json.dumps(hand(winning_tile="一m"), ensure_ascii=False).encode("gbk")
    assert "encoding" in errors("/v1/score", body)[0]["message"]


def test_compression_and_workbooks_are_named():
    body = json.dumps(hand()).encode()
    assert "compress" in errors("/v1/score", gzip.compress(body), 400)[0]["message"]
    declared = {"headers": {"Content-Encoding": "br"}}
    assert "compress" in errors("/v1/score", b"\x1b\xff\x00\xf8", 400, **declared)[0]["message"]
    assert ".xlsx or CSV" in errors("/v1/season", b"PK\x03\x04\x14\x00", 400)[0]["message"]


@pytest.mark.parametrize(
    ("accept", "media"),
    [
        ("text/csv", "text/csv"),
        ("text/plain", "text/plain"),
        ("text/plain;q=0.5, text/csv", "text/csv"),
        ("application/json, text/plain, */*", "application/json"),
        ("text/plain, application/json;q=0.1", "application/json"),
        ("text/html", "application/json"),
    ],
)
def test_accept_chooses_a_format_only_where_it_rules_json_out(accept, media):
    response = post("/v1/match", {"players": ["a", "b"]}, headers={"Accept": accept})
    assert response.mimetype == media


def test_each_format_comes_inside_json_too_and_its_errors_are_indented():
    assert ok("/v1/score/text", hand()) == {"text": ok("/v1/score?format=text", hand())}
    assert '\n  "errors": [\n' in post("/v1/score?format=text", {}).text
    assert post("/v1/score", {}).text.count("\n") == 1


@pytest.mark.parametrize(
    ("asked", "status"),
    [("bytes=0-9", 206), ("bytes=999999-", 416), ("lines=1-2", 200), ("x", 200)],
)
def test_ranges(asked, status):
    response = client.get("/web/icon.svg", headers={"Range": asked})
    assert (response.status_code, "Content-Range" in response.headers) == (status, status != 200)


def test_the_size_limit_is_exact():
    body = json.dumps(hand()).ljust(1 << 20)
    assert ok("/v1/score", body) == score()
    assert faults("/v1/score", body + " ", 413) == ["body_too_large"]


def test_a_trailing_slash_is_the_same_route():
    assert ok("/v1/score/", hand()) == score()
    assert client.get("/healthz/").json["status"] == "ok"


def test_http_errors_are_problems():
    missing, wrong = client.get("/" + "x" * 3000), client.get("/v1/score")
    assert (missing.status_code, missing.json["errors"][0]["code"]) == (404, "not_found")
    assert len(missing.data) < 500
    assert (wrong.status_code, wrong.headers["Allow"]) == (405, "OPTIONS, POST")
    assert missing.mimetype == wrong.mimetype == "application/problem+json"


@pytest.mark.parametrize("query", ["lang=fr", "format=chat", "format=text&format=json"])
def test_a_query_that_cannot_be_honoured_is_refused(query):
    assert faults(f"/v1/score?{query}", hand()) == ["invalid_value"]


@given(
    st.recursive(
        st.text('[]{}"\\a', max_size=4),
        lambda inner: (
            st.lists(inner, max_size=3) | st.dictionaries(st.text('[]"\\'), inner, max_size=3)
        ),
    ),
    st.integers(27, 32),
)
def test_depth_is_that_of_the_value_whatever_its_text_holds(value, wrappings):
    def depth(value):
        inner = value.values() if isinstance(value, dict) else value
        return 0 if isinstance(value, str) else 1 + max(map(depth, inner), default=0)

    body = "[[]," * wrappings + json.dumps(value) + "]" * wrappings
    too_deep = depth(json.loads(body)) > 32
    assert client.post("/v1/score", data=body).status_code == (400 if too_deep else 422)
