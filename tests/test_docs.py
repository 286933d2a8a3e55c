"""Every example in the manual is run, and everything that it points to is there."""

import json
import re
import shlex
import shutil
import sys
from pathlib import Path
from types import ModuleType

import pytest

import dotcade
from dotcade.app.arcade import Arcade
from dotcade.app.speaker import every_sound
from dotcade.app.window import Window
from dotcade.catalog import GAMES
from dotcade.cli import commands, lab
from dotcade.games.pegs.powers import POWERS
from dotcade.replay.files import read_replay
from dotcade.replay.playback import first_difference
from dotcade.storage import replays
from tests.cli.test_commands import call
from tests.driver import Driver
from tests.registries import restored_afterwards

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.fixture
def names(tmp_path, monkeypatch):
    """The globals of a page's examples, as a module so that they can be pickled."""
    monkeypatch.chdir(tmp_path)
    module = ModuleType("manual")
    monkeypatch.setitem(sys.modules, "manual", module)
    with restored_afterwards():
        yield vars(module)


def blocks(page):
    return re.findall(r"```(\w*)\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


@every_page
def test_examples(page, names, monkeypatch):
    for module in (commands, lab):
        monkeypatch.setattr(module, "open_arcade", lambda opening: opening(Arcade()))
    if page.name == "teaching.md":  # Its commands are given in the course's folder.
        shutil.copytree(ROOT / "examples" / "course", ".", dirs_exist_ok=True)
        shutil.copytree("solutions", "hw/alice")
        shutil.copytree(ROOT / "examples" / "course", "hw/bob")
    for language, code in blocks(page):
        if language == "python":
            exec(code, names)
        elif language == "console":
            for line in code.splitlines():
                assert call(*shlex.split(line)[1:]).exit_code == 0, line
        elif language in ("json", "lay"):
            Path(f"level.{language}").write_text(code)
            reports = json.loads(call("check", f"level.{language}", "--json").stdout)
            assert {len(report["problems"]) for report in reports} == {0}
        elif language == "py":  # It needs Torch.
            compile(code, page.name, "exec")
        elif language != "text":
            assert (page.name, language) == ("README.md", "sh")  # Installing, which CI runs.


@pytest.mark.parametrize(("game", "level"), [("survival", "tail.json"), ("pegs", "lucky.json")])
def test_a_recipe_stands_alone_and_is_played_in_the_window(game, level, names):
    (code,) = [code for _, code in blocks(ROOT / "docs" / "architecture.md") if level in code]
    exec(code, names)
    window = Window(size=(480, 360), background=False)
    window.frame(0)  # It takes whatever events earlier windows left.
    played = Driver(window.arcade).play_for(dotcade.set_up(game, level), 0)
    window.arcade.screen.match.replay.practice = True
    window.arcade.screen.xray.toggle()
    for _ in range(60):
        window.frame(0.1)
    window.close()
    assert played.scores[0] > 10
    assert first_difference(read_replay(replays.newest_first()[0].path)) is None
    assert all(samples for _, samples in every_sound())


def test_the_first_releases_recipe_for_a_power_gives_the_same_result(names):
    def jackpot(game, ball, peg):
        game.score(1000)

    POWERS["jackpot"] = jackpot
    Path("lucky.json").write_text("""{"format": 1, "game": "pegs", "name": "Lucky",
     "pegs": [{"kind": "orange", "x": 505, "y": 300, "powers": ["jackpot"]}]}""")
    assert dotcade.new_game("pegs", "lucky.json").preview(0).score == 1150


@every_page
def test_links_and_paths(page):
    text = page.read_text("utf-8")
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
    for source in re.findall(r"`((?:engine|games|frontends|ui|app)/[\w/]+\.py)`", text):
        assert (ROOT / "src" / "dotcade" / source).exists()


def test_every_rule_and_event_is_in_the_manual():
    levels, python = (
        (ROOT / "docs" / name).read_text("utf-8") for name in ("levels.md", "python.md")
    )
    assert all(f"`{rule.key}`" in levels for kind in GAMES.values() for rule in kind.rule_keys)
    assert all(f"`{name}`" in python for name in dotcade.events.__all__ if name != "Event")
