import base64
import json
import textwrap
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import dotcade
from dotcade.levels.codes import share_code
from dotcade.levels.writing import level_text
from dotcade.storage import library
from tests.cli.test_commands import call

LEVEL = replace(dotcade.load_level("Pocket"), name="Жук", author="Ada", description="A > b. 😀")
CODE = share_code(LEVEL)


def code_of(data):
    body = base64.b32encode(zlib.compress(data)).decode().rstrip("=")
    return f"DOTCADE1-{len(body)}-{body}"


def test_every_built_in_level_has_a_code_for_a_chat_message():
    for entry in library.built_in():
        code = share_code(entry.level)
        assert (len(code) < 2000, code.replace("-", "").isalnum()) == (True, True)
        assert dotcade.load_level(code) == entry.level


@given(st.integers(3, 90), st.sampled_from(["\n", "\r\n", " ", "\n> ", "\u200b", "\u00a0"]))
def test_a_code_survives_being_wrapped_quoted_and_talked_about(width, gap):
    wrapped = gap.join(CODE[at : at + width] for at in range(0, len(CODE), width))
    for text in (f"  {wrapped}\n", f"try dotcade2-day: `{wrapped.lower()}` and tell me"):
        assert dotcade.load_level(text) == LEVEL


@given(st.integers(len("DOTCADE1-"), len(CODE) - 1))
def test_a_code_that_is_cut_short_says_so(length):
    with pytest.raises(dotcade.LevelError, match="cut short") as raised:
        dotcade.load_level(CODE[:length])
    assert len(str(raised.value)) < 120


@given(st.integers(15, len(CODE) - 2), st.sampled_from("AQ7"))
def test_a_code_with_one_character_changed_is_never_another_level(at, character):
    (problem,) = dotcade.check_level(CODE[:at] + character + CODE[at + 1 :]) or [None]
    if problem is None:
        assert dotcade.load_level(CODE[:at] + character + CODE[at + 1 :]) == LEVEL
    else:
        assert "checksum" in problem.message


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (code_of(b" " * 50_000_000), "over the limit of 4 MB"),
        (CODE.replace("DOTCADE1", "DOTCADE9"), "needs a newer Dotcade"),
        (code_of(b'{"format": 2, "game": "pegs"}'), "missing required field `name`"),
    ],
    ids=["vast", "newer", "no level"],
)
def test_a_code_that_holds_no_level_is_refused(code, words):
    with pytest.raises(dotcade.LevelError, match=words):
        dotcade.load_level(code)


def test_a_code_works_wherever_a_level_does(tmp_path):
    (tmp_path / "level.json").write_text(level_text(LEVEL), "utf-8")
    assert call("share", tmp_path / "level.json").stdout == CODE + "\n"
    (tmp_path / "chat.txt").write_text(f"Here:\n{textwrap.fill(CODE)}\n")
    games = [
        json.loads(call("run", "survival", "--level", level, "--max-seconds", 3, "--json").stdout)
        for level in (CODE, tmp_path / "chat.txt", "Pocket")
    ]
    assert games[0] == games[1] == games[2]
    assert call("check", CODE).stdout == f"{CODE[:24]}…: ok\n"


def test_an_author_and_a_description_change_no_table_and_have_limits(tmp_path):
    plain = dotcade.set_up("survival", "Pocket")
    assert dotcade.set_up("survival", LEVEL).fingerprint == plain.fingerprint
    data = json.loads(level_text(LEVEL))
    (tmp_path / "a.json").write_text(json.dumps(data | {"author": None, "description": "a\r\nb"}))
    assert dotcade.load_level(tmp_path / "a.json") == replace(LEVEL, author="", description="a b")
    for change, words in (
        ({"author": "x" * 101}, "limit of 100"),
        ({"description": "\x1b"}, "control"),
    ):
        with pytest.raises(dotcade.LevelError, match=words):
            replace(LEVEL, **change)
