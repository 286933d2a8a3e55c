"""The ways to packs, share codes and importing."""

from collections.abc import Callable
from functools import partial
from itertools import chain, islice
from pathlib import Path

from msgspec.structs import replace

from dotcade.catalog import level_types
from dotcade.levels.codes import codes_in
from dotcade.levels.files import parse_code
from dotcade.levels.pack import Pack
from dotcade.levels.problems import LevelError
from dotcade.migrations import PACK
from dotcade.storage import archives, packs
from dotcade.storage.importing import Importer
from dotcade.storage.library import Entry
from dotcade.storage.medals import MedalBook
from dotcade.storage.packs import PackEntry
from dotcade.storage.scores import Scores
from dotcade.ui.context import Context
from dotcade.ui.screens.dialogs import Question
from dotcade.ui.screens.sharing.choices import LevelOffer, PackChoice
from dotcade.ui.screens.sharing.import_screens import ImportBrowser, ImportList
from dotcade.ui.screens.sharing.pack_editor import PackEditor, export_pack
from dotcade.ui.screens.sharing.pack_list import PackList
from dotcade.ui.widgets.controls import Callback


class SharingScreens:
    """Makes and opens them. `play` takes a setup and its `pack`, and `edit` opens the designer."""

    def __init__(
        self,
        ui: Context,
        games: list[str],
        scores: Scores,
        medals: MedalBook,
        play: Callable[..., None],
        edit: Callable[[Entry], None],
    ) -> None:
        self._ui = ui
        self._games = games
        self._scores = scores
        self._medals = medals
        self._play = play
        self._edit = edit

    def list_packs(self, designing: bool) -> None:
        tools: dict[str, Callback] = {
            "New pack": self._new_pack,
            "Import": partial(self.browse, designing),
        }
        take = self._edit_pack if designing else self._play_pack
        self._ui.stack.open(PackList(self._ui, self._medals, take, tools))

    def browse(self, designing: bool) -> None:
        self._ui.stack.open(
            ImportBrowser(self._ui, partial(self.take, designing=designing), self.paste)
        )

    def take(self, path: Path, designing: bool) -> None:
        """Import it. One level then opens in the designer, or is offered to play."""
        show = partial(self._show, designing=designing)
        work = Importer().take(path)
        done = [] if archives.is_archive(path) else list(islice(work, 2))
        if len(done) != 1:
            self._ui.stack.open(ImportList(self._ui, chain(done, work), path.parent, show))
            return
        (result,) = done
        if result.entry is None:
            raise LevelError(f"{path.name}: {result.problem}")
        show(result.entry)
        self._ui.notify(f"{result.words[0].upper()}{result.words[1:]}.", good=True)

    def paste(self) -> None:
        """Offer the level of the share code that was copied."""
        stack, text = self._ui.stack, self._ui.clipboard.text()
        count = len(codes_in(text))
        if count == 0:
            raise LevelError("Copy a share code first. It begins with DOTCADE.")
        if count > 1:
            show = partial(self._show, designing=False)
            keep = partial(stack.open, ImportList(self._ui, Importer().take(text), Path(), show))
            words = "Each is a level, which can be played once it is kept."
            stack.open(Question(self._ui, f"{count:,} share codes", words, {"Keep them": keep}))
            return
        try:
            level = parse_code(text, level_types())
        except LevelError as cause:
            raise LevelError(f"That code cannot be read: {cause}.") from None
        if isinstance(stack.top, LevelOffer | ImportBrowser):
            stack.close()
        self._show(Entry(level), designing=False)

    def _show(self, entry: Entry | PackEntry, designing: bool) -> None:
        if isinstance(entry, PackEntry):
            self._play_pack(entry)
        elif designing:
            self._edit(entry)
        else:
            ways = self._scores, self._medals, self._play, self._edit
            self._ui.stack.open(LevelOffer(self._ui, entry.level, *ways))
            self._ui.warn([note.message for note in entry.notes])

    def _play_pack(self, entry: PackEntry) -> None:
        ui = self._ui
        if not entry.pack.levels:
            self._edit_pack(entry)
            return
        is_being_edited = isinstance(ui.stack.top, PackEditor)

        def edit() -> None:
            ui.stack.close()  # What it shows is about to change.
            if not is_being_edited:
                self._edit_pack(entry)

        tools: dict[str, Callback] = {"Edit": edit, "Export": partial(export_pack, ui, entry.pack)}
        play = partial(self._play, pack=entry.pack.name)
        ui.stack.open(PackChoice(ui, entry.pack, self._scores, self._medals, play, tools))

    def _new_pack(self) -> None:
        self._edit_pack(PackEntry(Pack(format=PACK.version, name="My pack", levels=())))

    def _edit_pack(self, entry: PackEntry) -> None:
        """A built-in pack is edited as a copy."""
        if entry.path is None:
            name = packs.unused_name(entry.pack.name)
            entry = PackEntry(replace(entry.pack, name=name, author=""))
        self._ui.stack.open(PackEditor(self._ui, entry, self._games, self._play_pack, self._edit))
