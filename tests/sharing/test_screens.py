"""Making, giving and playing packs and codes, in the window's screens."""

from msgspec.structs import replace

import dotcade
from dotcade import Move
from dotcade.levels.codes import share_code
from dotcade.levels.writing import level_bytes
from dotcade.storage import library, packs
from dotcade.ui.input import keys
from dotcade.ui.input.events import Dropped, Typed
from tests.designer.bench import Designer
from tests.sharing.packs import BOARD, ONE, THREE, TWO, pack


def at_the_title():
    driver = Designer()
    driver.arcade.stack.close(driver.arcade.stack.screens[1])
    return driver


def paste(driver, text):
    driver.arcade.ui.clipboard.copy_text(text)
    driver.press("v", control=True)
    driver.arcade.handle(Typed(text))


def win(driver):
    if driver.at == "ControlsCard":
        driver.click("Play")
    driver.wait(1.5)
    is_pegs = driver.screen.setup.kind.name == "pegs"
    driver.let_play(
        dotcade.new_bot("pegs") if is_pegs else lambda game, seat: Move.LEFT, seconds=60
    )


def test_a_pack_is_made_exported_and_played_with_next_and_medals_in_another_data_folder(
    home, monkeypatch
):
    for level in (ONE, TWO, THREE, BOARD):
        library.save(level)
    maker = Designer()
    maker.click("Packs", "New pack", "Add levels", "Three", "One", "Two", "Dot", "Done")
    maker.click("item 0 →", "item 2 Remove", "item 2 ←", "Details")
    maker.type("Name", "Gift")
    maker.click("Apply", "Export", "Export")
    monkeypatch.setenv("DOTCADE_HOME", str(home / "friend"))
    friend = at_the_title()
    friend.click("Classic", "Import", "Up", "Up", "exports", "pack-gift.json", "One")
    win(friend)
    friend.click("Next board")
    win(friend)
    assert friend.screen.play.setup.options["mode"] == "arcade"
    friend.click("Next maze")
    win(friend)
    assert [words for words in friend.words() if words.startswith("Next")] == []
    friend.click("Menu")
    cards = [friend.control(name) for name in ("One", "Dot", "Three")]
    assert [card.medals[0] for card in cards] == ["medal cleared"] * 3
    friend.click("Back", "Packs")
    won = sum(medal.startswith("medal") for card in cards for medal in card.medals)
    assert friend.control("Gift").detail == f"{won} of 9 medals"


def test_next_follows_the_pack_that_a_level_was_chosen_from_even_after_continue():
    packs.save(pack(ONE, TWO, name="A"))
    packs.save(pack(ONE, replace(BOARD, pegs=()), THREE, name="B"))
    driver = at_the_title()
    driver.click("Classic", "Packs", "B", "One")
    driver.click("Play")
    driver.wait(1.5)
    driver.tap(keys.D)
    driver.wait(5)
    driver.leave_game()
    driver = at_the_title()
    driver.click("Continue", "item 0")
    win(driver)
    driver.click("Next maze")
    win(driver)
    assert "Three  ·  the end of B" in driver.words()


def test_a_pack_of_mazes_is_a_run_with_a_table_of_its_own():
    packs.save(pack(ONE, TWO))
    driver = at_the_title()
    driver.click("Classic", "Packs", "Trio", "Run")
    win(driver)
    assert {"You Win!", "Trio pack run  ·  stage 2"} <= set(driver.words())
    driver.click("Menu", "Back", "Back", "Back", "Scores")
    assert driver.control("Trio pack run").detail == "Classic  ·  Arcade"


def test_a_pack_takes_a_saved_levels_changes_only_when_asked_and_guards_its_only_copy():
    packs.save(pack(ONE, TWO))
    changed = replace(THREE, name="One")
    library.save(changed)
    maker = Designer()
    maker.click("Packs", "Trio", "item 1 Remove", "Cancel", "item 0 Update", "Update")
    assert packs.find("Trio").levels == (changed, TWO)


def test_a_pack_that_another_copy_has_changed_is_not_saved_over():
    path = packs.save(pack(ONE, TWO))
    maker = Designer()
    maker.click("Packs", "Trio")
    packs.save(pack(ONE, TWO, THREE), path)
    maker.click("item 0 →")
    assert (packs.read(path).levels, "3. Three" in maker.words()) == ((ONE, TWO, THREE), True)


def test_a_code_is_copied_in_the_designer_and_pasting_it_offers_to_play_and_keep_it():
    maker = Designer("Pegs")
    maker.drag((500, 400))
    maker.click("Share", "Copy the code")
    friend = at_the_title()
    paste(friend, f"look!\n{maker.arcade.ui.clipboard.text()} ")
    friend.click("Play")
    win(friend)
    friend.click("Menu")
    assert library.saved()[0] == []
    friend.click("Keep", "Kept")
    assert [entry.level for entry in library.saved()[0]] == [maker.level]


def test_in_the_designer_what_was_copied_last_is_pasted_and_no_code_becomes_a_name():
    maker = Designer("Pegs")
    maker.drag((500, 400))
    maker.click("Name")
    paste(maker, share_code(ONE)[:-9])
    assert "That code cannot be read: the share code was cut" in next(iter(maker.arcade.ui.notices))
    maker.tap(keys.ENTER)
    maker.press("a", "c", "v", control=True)
    assert (maker.level.name, len(maker.level.pegs)) == ("My board", 2)
    paste(maker, share_code(ONE))
    maker.click("Edit", "Discard")
    assert maker.level == ONE


def test_a_dropped_folder_is_listed_with_what_became_of_each_file(tmp_path):
    (tmp_path / "gift").mkdir()
    for number in range(8):
        (tmp_path / "gift" / f"{number}.json").write_bytes(
            level_bytes(replace(ONE, name=f"L{number}"))
        )
    (tmp_path / "gift" / "torn.json").write_text("{")
    driver = at_the_title()
    driver.arcade.handle(Dropped(str(tmp_path / "gift")))
    driver.wait(0.2)
    assert driver.listed()[:2] == ["gift/torn.json", "gift/0.json"]
    assert "8 added, 0 that you had already, and 1 that could not be read." in driver.words()


def test_leaving_the_list_finishes_the_import(tmp_path):
    (tmp_path / "one.json").write_bytes(level_bytes(ONE))
    driver = at_the_title()
    driver.arcade.handle(Dropped(str(tmp_path)))
    driver.click("Back")
    assert dotcade.load_level("One") == ONE


def test_an_export_takes_a_name_and_no_path_and_asks_before_overwriting(home):
    maker = Designer("Classic")
    maker.click("Share", "Export")
    maker.type("File", "../out")
    maker.tap(keys.ENTER)
    assert (maker.at, list(home.rglob("out*"))) == ("ExportBrowser", [])
    maker.tap(keys.HOME, keys.DELETE, keys.DELETE, keys.DELETE, keys.ENTER)
    maker.click("Random", "Make it", "Share", "Export", "out.json", "Cancel")
    assert not library.find(home / "exports" / "out.json").level.ghosts
    maker.click("out.json", "Overwrite")
    assert library.find(home / "exports" / "out.json").level == maker.level


def test_in_the_original_a_packs_survival_maze_has_an_end_so_that_it_can_go_on():
    packs.save(pack(*(replace(level, game="survival") for level in (ONE, THREE))))
    driver = at_the_title()
    driver.click("Survival", "Packs", "Trio", "Original", "One")
    win(driver)
    driver.click("Next maze")
    assert driver.screen.setup.options["mode"] == "original"


def test_a_message_with_several_codes_is_pasted_to_keep_them_all():
    driver = at_the_title()
    paste(driver, f"{share_code(ONE)} and {share_code(BOARD)}")
    driver.click("Keep them")
    driver.wait(0.1)
    assert [entry.level for entry in library.saved()[0]] == [BOARD, ONE]


def test_a_packs_count_has_the_medals_of_two_levels_that_play_alike():
    packs.save(pack(ONE, replace(ONE, name="Again")))
    driver = at_the_title()
    driver.click("Classic", "Packs", "Trio", "One")
    win(driver)
    driver.click("Menu")
    won = sum(m.startswith("medal") for n in ("One", "Again") for m in driver.control(n).medals)
    driver.click("Back")
    assert (won > 0, driver.control("Trio").detail) == (True, f"{won} of 6 medals")
