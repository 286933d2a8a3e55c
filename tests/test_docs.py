"""Every example in the manual is run, and everything that it points to is there."""

import re
import shlex
from pathlib import Path

import pytest

import dotcade
from dotcade.app.arcade import Arcade
from dotcade.catalog import GAMES
from dotcade.cli import commands
from dotcade.games.pegs.powers import POWERS
from tests.cli.test_commands import call

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@every_page
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(POWERS, "jackpot", POWERS["guide"])  # So that the example's is taken out.
    monkeypatch.setattr(commands, "open_arcade", lambda opening: opening(Arcade()))
    names = {}
    for language, code in re.findall(r"```(\w*)\n(.*?)```", page.read_text("utf-8"), re.DOTALL):
        if language == "python":
            exec(code, names)
        elif language == "console":
            for line in code.splitlines():
                assert call(*shlex.split(line)[1:]).exit_code == 0, line
        elif language in ("json", "lay"):
            Path(f"level.{language}").write_text(code)
            assert dotcade.check_level(f"level.{language}") == []
        else:
            assert (page.name, language) == ("README.md", "sh")  # Installing, which CI runs.


@every_page
def test_links_and_paths(page):
    text = page.read_text("utf-8")
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
    for source in re.findall(r"`((?:engine|games|app)/[\w/]+\.py)`", text):
        assert (ROOT / "src" / "dotcade" / source).exists()


def test_every_rule_and_event_is_in_the_manual():
    levels, python = (
        (ROOT / "docs" / name).read_text("utf-8") for name in ("levels.md", "python.md")
    )
    assert all(f"`{rule.key}`" in levels for kind in GAMES.values() for rule in kind.rule_keys)
    assert all(f"`{name}`" in python for name in dotcade.events.__all__ if name != "Event")
