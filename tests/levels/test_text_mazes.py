import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dotcade import LevelError, check_level, load_level
from dotcade.levels.generator import generate_maze
from dotcade.levels.text_maze import parse_text_maze
from tests.mazes import marked

CLEAN = "%%%%%%%\n%P. o %\n% %-% %\n%..G. %\n%%%%%%%\n"


@pytest.fixture
def saved(tmp_path):
    def save(text, name="maze.lay"):
        path = tmp_path / name
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return save


def places(starts):
    return [(start.x, start.y) for start in starts]


def test_a_clean_file(saved):
    level = load_level(saved(CLEAN, "Жук.TXT"))
    assert level.rows == ("#######", "# . o #", "# #-# #", "#.. . #", "#######")
    assert (level.name, places(level.players), places(level.ghosts)) == ("Жук", [(1, 1)], [(3, 3)])


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "  \t\n"),
        "".join("    " + line for line in CLEAN.splitlines(keepends=True)),
        "".join("\t" + line for line in CLEAN.splitlines(keepends=True)),
        "\n \n" + CLEAN + "\n\n",
        CLEAN.strip(),
        "My first maze, v1.0\n\n" + CLEAN + "by G. Hopper\n",
        "# Level 1\n" + CLEAN,
        "%%% Level 2 %%%\n-------\n" + CLEAN,
        "Go\n" + CLEAN + "2027",
        "# 1\n" + CLEAN + "# 2024-01-05\n",
        "% 7x5\n" + CLEAN,
        "{draft}\n" + CLEAN,
        "###########\n# My maze #\n###########\n\n" + CLEAN,
        "#######\n# One #\n#######\n" + CLEAN,
        "Level 1\n#######\n\n" + CLEAN,
        "Level 1\n#######\n" + CLEAN,
        CLEAN.replace("%", "#"),
        CLEAN.replace("P", "p").replace("G", "g").replace("o", "O"),
        CLEAN.replace("G", "1"),
        *(CLEAN.replace("%", wall) for wall in [*"XxW*@█", "⬛\ufe0f"]),
        "Maze X, 7x5\n" + CLEAN.replace("%", "x") + "Max\n",
        "*******\n* One *\n*******\n\n" + CLEAN,
        "# Go go\n" + CLEAN,
        "#Go...\n" + CLEAN,
        "%%%%%%% My maze\n" + CLEAN,
        CLEAN.replace("%\n", "%  # top wall\n", 1),
        CLEAN[:-1] + " by Ann\n",
        CLEAN.replace("%\n", "%   P = you\n", 1).replace("o %\n", "o %   G = ghost\n"),
        CLEAN.replace("%", "X").replace("\n", "  <- a row\n"),
        "".join(f"{n:2} {line}" for n, line in enumerate(CLEAN.splitlines(keepends=True), 7)),
        CLEAN.replace("\n", "\n    "),
        "".join("  ".join(line) + "\n" for line in CLEAN.splitlines()),
        CLEAN + "".join(f"Key: {tile}, which is, {tile}\n" for tile in ["wall"] * 9),
        "# Pop #\n" + CLEAN + "#Go\n",
        "".join(" ".join(line) + "\n" for line in CLEAN.splitlines()),
    ],
)
def test_a_file_as_people_save_it_is_the_same_maze(saved, text):
    clean = load_level(saved(CLEAN))
    assert load_level(saved(text)) == clean
    assert check_level(saved(text)) == []


def test_short_rows_are_filled_with_wall_and_spaces_within_the_width_are_floor(saved):
    level = load_level(saved("%%%%\n%P...%\n%.    \n%%%"))
    assert level.rows == ("######", "# ...#", "#.    ", "######")


def test_an_open_maze_keeps_rows_that_have_no_wall(saved):
    level = load_level(saved("P...\n.%%.\n..G.\n"))
    assert level.rows == (" ...", ".##.", ".. .")


@pytest.mark.parametrize("title", ["7 5", "1.", "2024-01-05"])
def test_a_title_over_an_opening_is_not_a_row(saved, title):
    rows = "%% %%\n%P..%\n%% %%\n"
    assert load_level(saved(f"{title}\n{rows}")) == load_level(saved(rows))


@pytest.mark.parametrize("row", ["%.Fo..%", "%EXIT%%"])
def test_an_outer_row_with_strange_letters_is_still_a_row(saved, row):
    path = saved(f"%%%%%%%\n%P...G%\n{row}\n")
    assert (load_level(path).height, check_level(path)[0].message[:6]) == (3, "line 3")


def test_a_capture_map_numbers_its_players(saved):
    level = load_level(saved("%%%%%%%\n%42.13%\n%%%%%%%"))
    assert (places(level.players), places(level.ghosts)) == ([(4, 1), (2, 1)], [(5, 1), (1, 1)])


def test_strange_characters_and_extra_players_are_floor_with_a_warning(saved):
    path = saved("Title\n  %%%%%%%\n  %PP?P.%\n  %%%%%%%")
    assert places(load_level(path).players) == [(1, 1), (2, 1)]
    assert load_level(path).rows[1] == "#    .#"
    assert [(p.severity, p.message[:21]) for p in check_level(path)] == [
        ("warning", "line 3, column 6: '?'"),
        ("warning", "line 3, column 7: 'P'"),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no maze"),
        ("Just some notes.", "no maze"),
        (CLEAN + "\n" + CLEAN, "line 6 is blank"),
        (CLEAN.replace(".", " "), "no food"),
        (CLEAN.replace("P", " "), "no player"),
        (CLEAN.encode("utf-16"), "UTF-8"),
        ('{"format": 1}', "JSON"),
        ("%" * 257, "limit of 256x256"),
        ("%\n" * 257, "limit of 256x256"),
        ("%P." + "G" * 65, "limit of 64"),
        (CLEAN.replace("%", "1"), "'1', but a digit is a ghost.*draw walls with #"),
        ("3" * 41 + "\n3P" + "." * 38 + "3\n" + "3" * 41, "digit"),
        ("%%%%%%%\n%P....%\n%.111.%\n%%%%%%%", "digits such as 1"),
        ("11111\n10201\n11111", "digit"),
        ("# # # #\n# P .  #\n# # # #", "line 2 is out of step"),
        ("| # | # | # |\n|---|---|---|\n| # | P | . |", "Markdown table"),
        ("#####\n#@..#\n#####", "no player.*'@'.*the player P"),
        ("G   G\n ### \n..P..", "no player.*line 3 is taken for a title"),
        ("ooooo\noP..o\nooooo", "power pellet"),
        ("=====\n#P..#\n=====", "lines 1 and 3 could be walls or titles"),
        ("%" * (4 * 2**20 + 1), "limit of 4 MB"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_file_that_cannot_play_names_the_cause(saved, text, cause):
    with pytest.raises(LevelError, match=cause):
        load_level(saved(text))


@pytest.mark.parametrize(
    "text",
    [
        "#######\n#P...G#\n#.XXX.#\n#######",
        "+-----+\n|P...G|\n|.+-+.|\n+-----+",
        "┌─────┐\n│P...G│\n│.═══.│\n└─────┘",
    ],
)
def test_walls_may_be_drawn_with_lines_or_with_two_characters(saved, text):
    assert load_level(saved(text)).rows == ("#######", "# ... #", "#.###.#", "#######")
    assert check_level(saved(text)) == []


def test_one_x_alone_may_mark_a_spot_so_it_is_not_taken_for_a_wall(saved):
    (problem,) = check_level(saved("######\n#P.X.#\n######"))
    assert "'X'" in problem.message
    assert "a wall is # or %" in problem.message


TITLES = [
    "Go",
    "# Go go",
    "% GO",
    "Pop",
    "# Level 12",
    "goo 2",
    "7x5",
    "My maze",
    "## Pop ##",
    "1.",
]


@given(
    seed=st.integers(0, 999),
    wall=st.sampled_from("#%Xx*W█"),
    above=st.lists(st.sampled_from([*TITLES, ""]), max_size=2),
    below=st.lists(st.sampled_from([*TITLES, ""]), max_size=2),
)
@settings(max_examples=300)
def test_any_maze_with_any_walls_and_titles_is_the_maze_that_was_drawn(seed, wall, above, below):
    level = generate_maze("classic", 9 + seed % 7, 7 + seed % 5, seed)
    places = {
        "P": [(start.x, start.y) for start in level.players[:1]],
        "G": [(start.x, start.y) for start in level.ghosts],
    }
    rows = [row.replace("F", ".") for row in marked(level.rows, **places)]
    drawn, _ = parse_text_maze("\n".join(rows), "Maze", "classic")
    text = "\n".join([*above, *(row.replace("#", wall) for row in rows), *below])
    assert (drawn.width, drawn.height) == (level.width, level.height)
    assert parse_text_maze(text, "Maze", "classic") == (drawn, [])


@pytest.mark.parametrize(("above", "warnings"), [("Maze\n=====\n", 0), ("=====\n", 1)])
def test_a_rule_over_an_open_maze_is_a_title_with_a_warning_unless_it_underlines_one(
    saved, above, warnings
):
    path = saved(above + "#. .#\n#P..#\n#####")
    assert (load_level(path).height, len(check_level(path))) == (3, warnings)


@pytest.mark.parametrize("row", [" .%..%", "% GG %", "% oo %", "% Go.%"])
def test_a_row_outside_a_solid_one_is_still_a_row(saved, row):
    assert load_level(saved(row + "\n%%%%%%\n%P...%\n%%%%%%")).height == 4


def test_a_line_that_could_be_a_row_is_not_left_out_silently(saved):
    assert "line 4" in check_level(saved("#####\n#P..#\n#####\n...G."))[0].message


def test_other_walls_may_have_short_rows_too(saved):
    assert load_level(saved("XXXXXX\nXP..\nXXXXXX")).rows == ("######", "# ..##", "######")


@pytest.mark.parametrize("row", ["#P.0.#", "#P1..#"])
def test_a_digit_that_was_probably_not_meant_as_a_ghost_is_a_warning(saved, row):
    (problem,) = check_level(saved(f"######\n{row}\n######"))
    assert "is a ghost" in problem.message


def test_a_door_in_box_lines_is_a_door(saved):
    assert load_level(saved("┌───┐\n│P..│\n│─-─│\n│ G │\n└───┘")).rows[2] == "##-##"
