"""Bots that show their thinking, and an X-ray that tells the truth about them."""

import pytest

import dotcade
from dotcade import palette
from dotcade.frontends.catalog import scene_for
from dotcade.matches.match import Match
from dotcade.render.frame import Frame, bots_at
from dotcade.render.rows import LegendLine, Roster
from dotcade.render.shapes import opaque
from dotcade.render.xray.switches import Switches
from dotcade.replay import sketches
from dotcade.replay.files import read_replay
from dotcade.replay.writing import ReplayWriter, replay_bytes
from dotcade.ui.input import keys
from tests.driver import Driver
from tests.mazes import maze
from tests.render.test_painters import amount

HALL = ("###########", "#P       .#", "# ####### #", "#        G#", "###########")


def artist(game, seat):
    game.draw.tiles([(x, 3) for x in range(1, 5)], "Pink")
    game.draw.path([(1, 1), (5, 1), (500, 300)][: 2 + (game.setup.kind.name == "pegs")], "green")
    game.draw.note(f"tick {game.tick}")
    return 1


def plain(game, seat):
    return 1


def played(bots, name="classic", ticks=30, **options):
    level = None if name == "pegs" else maze(*HALL, game=name)
    match = Match(dotcade.set_up(name, level, **options), 0, bots)
    match.set_tracing(True)
    match.play_until(ticks)
    return match


def shown(match, xray):
    frame = Frame(match.game, xray=xray, bots=bots_at(match.replay, match.game.tick))
    scene, surface = scene_for(match.setup, match.game), opaque((800, 600))
    scene.draw_board(surface, surface.get_rect(), frame)
    return surface, scene.hud.panel_rows(frame, match.game.scores)


def legend(rows):
    return [row.words for row in rows if isinstance(row, LegendLine)]


@pytest.mark.parametrize("name", ["classic", "survival", "pegs"])
def test_a_drawing_shows_in_the_xray_alone_and_changes_no_digest(name):
    drawn, blank = played([artist], name), played([plain], name)
    assert drawn.sealed_replay().checkpoints == blank.sealed_replay().checkpoints
    (picture, rows), (bare, fewer) = shown(drawn, Switches()), shown(blank, Switches())
    assert amount(picture, palette.GREEN) > amount(bare, palette.GREEN) + 100
    assert set(legend(rows)) - set(legend(fewer)) == {"Marked by a bot", "A bot's own path"}
    assert amount(shown(drawn, None)[0], palette.GREEN) == amount(
        shown(blank, None)[0], palette.GREEN
    )


def test_a_replay_has_each_drawing_until_the_next_however_often_it_was_saved(tmp_path):
    match, writer = played([artist], ticks=9), ReplayWriter()
    writer.write(match.sealed_replay())
    match.play_until(40)
    (tmp_path / "a.replay").write_bytes(writer.write(match.sealed_replay()))
    replay = read_replay(tmp_path / "a.replay")
    notes = [replay.sketches.at(tick, 0).note for tick in (0, 7, 8, 39)]
    assert (notes, replay.bots) == (["tick 0", "tick 0", "tick 8", "tick 32"], {0: "artist"})
    assert replay.sketches.at(9, 0).strokes[0].points == [(x, 3) for x in range(1, 5)]


def test_nothing_is_even_read_when_nobody_records():
    seen = []

    def bot(game, seat):
        game.draw.tiles(seen.append("read") or (1, 1) for _ in range(1))
        seen.append(game.draw.on)

    dotcade.run("classic", bot=bot, max_seconds=0.01)
    played([bot], ticks=1)
    assert seen == [False, "read", True]


@pytest.mark.parametrize(
    ("draw", "words"),
    [
        (lambda draw: draw.tiles((1, 2)), "takes a list of (x, y)"),
        (lambda draw: draw.path([(1, float("nan"))]), "takes a list of (x, y)"),
        (lambda draw: draw.path([(1, 10**30)]), "takes a list of (x, y)"),
        (lambda draw: draw.tiles([(1, 2)], "mauve"), "mauve is no colour"),
        (lambda draw: draw.tiles(iter(lambda: (1, 1), None)), "too much"),
        (lambda draw: draw.note("a\0\ud800" * 99), "a  a"),
    ],
)
def test_a_mistake_in_a_drawing_is_its_note_and_does_not_end_the_game(draw, words, tmp_path):
    match = played([lambda game, seat: draw(game.draw)], ticks=1)
    (tmp_path / "a.replay").write_bytes(replay_bytes(match.sealed_replay()))
    assert words in read_replay(tmp_path / "a.replay").sketches.at(0, 0).note
    shown(match, Switches())


def test_drawings_stop_at_the_limit_and_say_so(monkeypatch):
    monkeypatch.setattr(sketches, "MAX_MEGABYTES", 0.001)
    kept = played([artist], ticks=900).replay.sketches
    assert ("no room" in kept.at(900, 0).note, 5 < len(kept.entries) < 15) == (True, True)


@pytest.mark.parametrize("name", ["classic", "survival"])
def test_a_bots_ghost_has_the_bots_name_and_none_of_the_built_in_marks(name):
    _, own = shown(played([plain], name), Switches())
    match = played([plain, plain], name, ghost_seats=[0])
    (picture, rows), (hidden, _) = shown(match, Switches()), shown(match, Switches({0}))
    assert [row.name for row in rows if isinstance(row, Roster)] == ["plain"]
    assert (legend(rows), legend(own) != []) == ([], True)
    assert picture.get_buffer().raw == hidden.get_buffer().raw


def test_a_ghosts_switch_hides_what_its_bot_draws():
    match = played([plain, artist], ghost_seats=[0])
    (picture, _), (hidden, rows) = shown(match, Switches()), shown(match, Switches({0}))
    assert (amount(picture, palette.GREEN) > amount(hidden, palette.GREEN), legend(rows)) == (
        True,
        [],
    )


def test_a_replay_with_drawings_opens_with_the_xray_and_zero_leaves_only_the_bots():
    match = Match(dotcade.set_up("classic", ghost_seats=[2]), 0, [artist, plain])
    match.play_until(9)
    driver = Driver()
    driver.arcade.view(match.sealed_replay())
    driver.tap(keys.ZERO)
    assert driver.screen.frame().xray.hidden == {0, 1, 3}
