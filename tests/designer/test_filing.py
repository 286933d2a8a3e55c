import os

import pytest

import dotcade
from dotcade.app.model import keys
from dotcade.app.model.inputs import Dropped
from dotcade.storage import drafts, library
from tests.designer.bench import Designer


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
        "Workbench",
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


def test_rename_duplicate_export_import_and_delete(board, home):
    board.click("SAVE", "LOAD", "My board", "Rename")
    board.type("Name", "Жук")
    board.tap(keys.ENTER)
    board.click("Жук", "Duplicate", "Жук", "Export", "Export")
    board.click("Жук", "Delete", "Cancel", "Жук", "Delete", "Delete")
    assert names() == ["Жук 2"]
    board.arcade.handle(Dropped(str(home / "exports" / "level.json")))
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
    assert (board.at, board.screen.document.unsaved, names()) == ("Workbench", True, [])
    assert "Could not save the level: No space left on device" in board.arcade.notices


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
    assert (later.at, len(dotcade.load_level("My board").pegs)) == ("Workbench", 2)
