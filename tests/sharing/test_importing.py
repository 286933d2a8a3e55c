import json
import zipfile

import pytest
from msgspec.structs import replace

import dotcade
from dotcade.levels.codes import share_code
from dotcade.levels.writing import level_bytes
from dotcade.storage import archives, library, packs
from tests.cli.test_commands import call
from tests.sharing.packs import BOARD, ONE, THREE, TWO, pack


def files_under(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def names():
    return [e.level.name for e in library.saved()[0]], [e.pack.name for e in packs.saved()[0]]


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


FILES = {
    "a-torn.json": b"{",
    "deep/er/one.JSON": level_bytes(ONE),
    "pack.json": level_bytes(pack(TWO, BOARD)),
    "Castle.lay": b"####\n#P.#\n####\n",
    "code.txt": share_code(THREE).encode(),
    "README.txt": b"Have fun!",
    "cover.png": b"\x89PNG",
    "__MACOSX/._one.json": b"\0",
    ".git/hidden.json": b"{",
}


@pytest.mark.parametrize("as_zip", [False, True])
def test_a_folder_or_a_zip_is_imported_past_a_bad_file_and_twice_adds_nothing(
    tmp_path, home, as_zip
):
    source = tmp_path / "gift"
    for name, data in FILES.items():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_bytes(data)
    source = zipped(tmp_path / "gift.zip", FILES) if as_zip else source
    first = call("import", source, share_code(BOARD))
    assert (first.exit_code, first.stderr.count("\n"), "a-torn.json: not" in first.stderr) == (
        1,
        1,
        True,
    )
    assert names() == (["Castle", "Dot", "One", "Three"], ["Trio"])
    kept = files_under(home)
    assert call("import", source, share_code(BOARD)).stdout.count("you already have") == 5
    assert files_under(home) == kept


def test_what_has_anothers_name_gets_a_number_once(tmp_path, home):
    library.save(ONE)
    packs.save(pack(ONE))
    mine = files_under(home)
    theirs = {
        "a.json": level_bytes(replace(TWO, name="One")),
        "b.json": level_bytes(replace(TWO, name="Smile")),
        "c.json": level_bytes(pack(TWO)),
        "d.json": level_bytes(dotcade.load_level("Smile")),
    }
    for _ in range(2):
        assert call("import", zipped(tmp_path / "theirs.zip", theirs)).exit_code == 0
        assert names() == (["One", "One 2", "Smile 2"], ["Trio", "Trio 2"])
    assert mine.items() <= files_under(home).items()


def test_no_name_in_a_zip_or_a_pack_is_a_path(tmp_path, home):
    files = {
        "../../up.json": level_bytes(replace(ONE, name="../../up")),
        f"{tmp_path}/absolute.json": level_bytes(pack(ONE, name="/etc/pack")),
        "..\\back.lay": b"####\n#P.#\n####\n",
    }
    source = zipped(tmp_path / "odd.zip", files)
    assert call("import", source).exit_code == 0
    assert names() == (["../../up", "back"], ["/etc/pack"])
    assert {path.parent for path in files_under(tmp_path)} == {
        tmp_path,
        home / "levels",
        home / "packs",
    }
    assert [path for path in tmp_path.iterdir() if path.is_file()] == [source]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({f"{n}.json": b" " * 4_000_000 for n in range(17)}, "over the limit of 64 MB"),
        ({f"{n}.json": b"" for n in range(archives.MAX_FILES)}, "over the limit of 1,000"),
    ],
    ids=["large", "many"],
)
def test_a_zip_past_a_limit_is_refused_whole(tmp_path, files, words):
    result = call("import", zipped(tmp_path / "big.zip", {"!.json": level_bytes(ONE), **files}))
    assert (result.exit_code, words in result.stderr, names()) == (1, True, ([], []))


def test_each_source_that_cannot_be_read_is_named_with_its_cause(tmp_path):
    whole = zipped(tmp_path / "whole.zip", {"a.json": level_bytes(ONE)}).read_bytes()
    (tmp_path / "torn.zip").write_bytes(whole[:-30])
    zipped(tmp_path / "nested.zip", {"in.zip": whole, "large.json": b" " * 5_000_000})
    zipped(tmp_path / "rare.zip", {"a.json": level_bytes(ONE)}, zipfile.ZIP_BZIP2)
    bad = json.loads(level_bytes(pack(ONE, TWO)))
    bad["levels"][1]["rows"] = ["#?#"]
    (tmp_path / "pack.json").write_text(json.dumps(bad))
    sources = [
        tmp_path / name for name in ("torn.zip", "nested.zip", "rare.zip", "pack.json", "no")
    ]
    result = call("import", *sources, share_code(ONE)[:-3], share_code(TWO))
    causes = ["cut short or no zip", "given itself", "limit of 4 MB", "unusual way"]
    causes += ["in levels[1], 'Two': '?'", "no such file", "cut short, by 3 characters"]
    for line, cause in zip(result.stderr.splitlines(), causes, strict=True):
        assert cause in line
    assert names() == (["Two"], [])


def test_every_code_in_a_message_is_imported_and_none_is_taken_for_the_only_one(tmp_path):
    unfinished = replace(THREE, players=())
    message = f"{share_code(ONE)[:-9]} oops: {share_code(ONE)} and {share_code(unfinished)}"
    (tmp_path / "chat.txt").write_text(message.replace("-", "\u2013"), "utf-8")
    for source in (message, tmp_path / "chat.txt"):
        result = call("import", source)
        assert (result.exit_code, names()) == (1, (["One", "Three"], []))
        assert result.stdout.endswith("level Three, but Three cannot be played yet\n")
        assert "there are 3 share codes in it" in call("check", source).stdout


def test_a_level_that_could_not_be_written_and_read_back_is_refused(tmp_path):
    start = level_bytes(ONE).decode()[:-2] + ', "rules": {"a": '
    (tmp_path / "deep.json").write_text(start + '{"a":' * 600 + "1" + "}" * 602)
    (tmp_path / "wide.json").write_text(start + "[" + "1," * 1_500_000 + "1]}}")
    result = call("import", tmp_path / "deep.json", tmp_path / "wide.json")
    assert ("nested too deeply" in result.stderr, "limit of 4 MB" in result.stderr) == (True, True)
    assert library.saved() == ([], [])
