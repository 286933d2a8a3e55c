import json
import os

import pytest

import dotcade
from dotcade.storage import drafts, library
from dotcade.ui.input import keys
from dotcade.ui.input.events import Dropped
from tests.designer.bench import Designer
from tests.levels.test_level_files import RING


@pytest.fixture
def board():
    board = Designer("Pegs")
    board.drag((300, 400))
    return board


def names():
    return sorted(entry.level.name for entry in library.saved()[0])


def test_any_name_is_safe_and_kept_as_typed(board, home):
    typed = ["../x", "CON", "<b>", "Жук", "жук", "a'; DROP TABLE scores;--", " spaced "]
    for name in typed:
        board.name(name)
        board.click("SAVE")
    assert names() == sorted(typed)
    assert [dotcade.load_level(name).name for name in typed] == typed
    assert {path.parent for path in home.parent.rglob("*.json")} == {home / "levels"}


def test_an_unfinished_level_saves_and_opens_again():
    maze = Designer("Survival")
    maze.click("SAVE", "LOAD", "My maze", "Open")
    assert (maze.at, maze.level.game, maze.screen.document.unsaved) == (
        "EditorScreen",
        "survival",
        False,
    )


def test_overwriting_another_level_asks_first(board):
    board.click("SAVE", "SAVE")
    other = Designer("Classic")
    other.name("My board")
    other.click("SAVE", "Cancel")
    assert [entry.level.game for entry in library.saved()[0]] == ["pegs"]
    other.click("SAVE", "Overwrite")
    assert [entry.level.game for entry in library.saved()[0]] == ["classic"]


@pytest.mark.parametrize(("answer", "saved"), [("Save", ["My board"]), ("Discard", [])])
def test_leaving_or_quitting_with_unsaved_changes_asks_first(board, answer, saved):
    board.click("Back", "Cancel")
    board.arcade.ask_to_quit()
    assert board.at == "Question"
    board.click(answer)
    assert (board.arcade.running, names(), drafts.left_behind()) == (False, saved, [])


def test_a_draft_is_offered_back_after_a_crash(board):
    board.wait(1)
    later = Designer()
    later.click("Restore")
    assert (later.level, later.screen.document.unsaved) == (board.level, True)
    later.click("SAVE")
    assert drafts.left_behind() == []


def test_a_built_in_level_saves_as_a_copy():
    designer = Designer()
    designer.click("Load a level", "First Light", "Open", "SAVE")
    assert names() == ["First Light 2"]
    designer.name("Ripple")
    designer.click("SAVE")
    assert names() == ["First Light 2", "Ripple 2"]


def test_rename_duplicate_export_import_and_delete(board, home):
    board.click("SAVE", "LOAD", "My board", "Rename")
    board.type("Name", "Жук")
    board.tap(keys.ENTER)
    board.click("Жук", "Duplicate", "Жук", "Share", "Export", "Export")
    board.click("Жук", "Delete", "Cancel", "Жук", "Delete", "Delete")
    assert names() == ["Жук 2"]
    board.arcade.handle(Dropped(str(home / "exports" / "level.json")))
    board.click("Discard")  # The open level's file is gone.
    assert (names(), board.level.name) == (["Жук", "Жук 2"], "Жук")


def test_a_damaged_file_is_listed_with_its_error(board, home):
    board.click("SAVE")
    (home / "levels" / "torn.json").write_text("{")
    board.click("LOAD")
    assert "not valid JSON" in board.control("torn.json").detail
    assert board.control("My board")


def test_a_full_disk_gives_a_message_and_keeps_the_document_open(board, monkeypatch):
    def full(handle):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    board.click("Back", "Save")
    assert (board.at, board.screen.document.unsaved, names()) == ("EditorScreen", True, [])
    assert "Could not save the level: No space left on device" in board.arcade.ui.notices


def test_opening_the_open_level_and_saving_first_shows_what_was_saved(board):
    board.click("SAVE")
    board.drag((600, 400))
    board.click("LOAD", "My board", "Open", "Save")
    assert len(board.level.pegs) == 2


def test_the_open_level_follows_a_rename(board):
    board.click("SAVE", "LOAD", "My board", "Rename")
    board.type("Name", "Grin")
    board.tap(keys.ENTER)
    board.click("Back")
    assert (board.level.name, board.screen.document.unsaved) == ("Grin", False)
    board.drag((600, 400))
    board.click("SAVE")
    assert names() == ["Grin"]


def test_saving_over_what_another_copy_has_changed_asks_first(board):
    board.click("SAVE")
    other = Designer()
    other.click("Load a level", "My board", "Open", "RESET", "SAVE")
    board.click("SAVE")
    assert board.at == "Question"


def test_a_restored_draft_saves_in_place(board):
    board.click("SAVE")
    board.drag((600, 400))
    board.wait(1)
    later = Designer()
    later.click("Restore", "SAVE")
    assert (later.at, len(dotcade.load_level("My board").pegs)) == ("EditorScreen", 2)


def test_a_restored_draft_does_not_overwrite_a_later_level_of_its_name(board):
    board.wait(1)
    other = Designer()
    other.click("Later", "Pegs")
    other.drag((500, 500))
    other.drag((600, 500))
    other.click("SAVE")
    later = Designer()
    later.click("Restore", "SAVE")
    assert len(dotcade.load_level("My board").pegs) == 2
    assert "Overwrite My board?" in later.words()


def test_a_restored_draft_saves_to_the_file_that_it_came_from(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    library.export(dotcade.load_level("Smile"), tmp_path / "mine.json")
    first = Designer()
    first.arcade.design(library.find("mine.json"))
    first.click("RESET")
    first.wait(1)
    monkeypatch.chdir(tmp_path / "home")
    later = Designer()
    later.click("Restore", "SAVE")
    assert (library.find(tmp_path / "mine.json").level.pegs, names()) == ((), [])
    assert list((tmp_path / "home" / "drafts").iterdir()) == []


def test_every_draft_is_offered_and_one_in_use_by_another_copy_is_not_lost(board):
    board.wait(1)
    other = Designer()
    other.click("Later", "Classic", "Random", "Make it")
    other.wait(1)
    third = Designer()
    third.click("Later", "Discard")
    assert len(drafts.left_behind()) == 1
    board.wait(1)
    other.wait(1)
    assert len(drafts.left_behind()) == 2


def test_a_draft_is_kept_during_a_long_stroke_and_behind_a_form():
    def drafted():
        return library.find(drafts.left_behind()[0].path).level

    maze = Designer("Classic")
    maze.click("wall")
    maze.point("down", (3.5, 3.5))
    maze.point("move", (8.5, 3.5))
    maze.wait(1)
    assert drafted().rows[3][3:9] == "######"
    maze.point("move", (8.5, 6.5))
    maze.point("up", (8.5, 6.5))
    maze.click("Rules")
    assert drafted().rows[6][8] == "#"


@pytest.mark.skipif(os.name == "nt", reason="a link needs rights")
def test_a_level_that_was_opened_through_a_link_is_saved_to_the_real_file(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    library.export(dotcade.load_level("Smile"), real)
    real.chmod(0o640)
    link.symlink_to(real)
    designer = Designer()
    designer.arcade.design(library.find(link))
    designer.click("RESET", "SAVE")
    assert (link.is_symlink(), library.find(real).level.pegs) == (True, ())
    assert real.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    "change", [{"ghosts": [{"x": 5, "y": 3, "strategy": "\ud800"}]}, {"rules": {"\ud800": 1}}]
)
def test_half_a_character_is_named_as_a_problem_and_saved_as_it_was(tmp_path, change):
    path = tmp_path / "odd.json"
    path.write_text(json.dumps(RING | change))
    designer = Designer()
    designer.arcade.design(library.find(path))
    designer.click("Fill")
    designer.wait(1)
    designer.click("SAVE")
    assert any("\\ud800" in words for words in designer.words())
    assert library.find(path).level == designer.level


def test_saving_a_text_maze_in_the_library_keeps_its_text(home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "castle.txt").write_text("####\n#P.#\n####\n\nNotes: add a moat")
    designer = Designer()
    designer.click("Load a level", "castle", "Open", "SAVE")
    assert (names(), "moat" in (home / "levels" / "castle.txt.original-1").read_text()) == (
        ["castle"],
        True,
    )


@pytest.mark.parametrize(
    ("answer", "ghosts", "saved"), [("Overwrite", False, []), ("Save a copy", True, ["Ring"])]
)
def test_saving_to_a_file_that_something_else_has_changed_asks(tmp_path, answer, ghosts, saved):
    path = tmp_path / "mine.json"
    path.write_text(json.dumps(RING))
    designer = Designer()
    designer.arcade.design(library.find(path))
    designer.click("RESET")
    path.write_text(json.dumps(RING | {"rules": {}}))
    designer.click("SAVE", answer)
    assert (bool(library.find(path).level.ghosts), names()) == (ghosts, saved)
