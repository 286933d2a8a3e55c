"""Draws the front screen: its backdrop, its widgets and any notices."""

from typing import TYPE_CHECKING

from pygame import Surface

from dotcade import palette
from dotcade.app.arcade import Arcade
from dotcade.app.art import backdrops
from dotcade.app.art.controls import picture
from dotcade.app.art.floating import notice_picture, tip_picture
from dotcade.frontends.catalog import front_end_of, scene_for
from dotcade.render.layout import unit_for
from dotcade.render.scene import Scene
from dotcade.render.shapes import dim, ease_out, stamp
from dotcade.ui.clock import GameClock
from dotcade.ui.screens.screen import Screen
from dotcade.ui.widgets.controls import Control
from dotcade.ui.widgets.plain import Widget

if TYPE_CHECKING:
    from dotcade.designer.frame import LevelFrame
    from dotcade.frontends.lab.picture import LabPainter
    from dotcade.render.canvas import Canvas

_EASE_SECONDS = 0.24
_RISE = 22  # Units that a screen comes up by as it eases in.
_MAX_NOTICES = 3


class View:
    def __init__(self) -> None:
        self._clock: GameClock | None = None
        self._scene: Scene | None = None
        self._seen = (0, 0)  # The clock's runs and jumps that the scene has taken in.
        self._shown_for = 0.0
        self._canvas: Canvas | None = None
        self._lab: LabPainter | None = None
        self._frozen_for: Screen | None = None
        self._frozen: Surface | None = None
        self._pictures: dict[tuple[Widget, bool, float], Surface] = {}
        self._pictured: Screen | None = None

    def draw(self, surface: Surface, arcade: Arcade, seconds: float) -> None:
        screen = arcade.screen
        unit = unit_for(*surface.size)
        if screen is not self._frozen_for or (self._frozen and self._frozen.size != surface.size):
            self._frozen_for, self._frozen = screen, None
        if screen.backdrop == "below":
            if self._frozen is None:
                below = next(
                    each for each in reversed(arcade.stack.screens) if each.backdrop != "below"
                )
                self._draw_screen(surface, below, 0)
                self._frozen = backdrops.frosted(surface)
            surface.blit(self._frozen)
            self._draw_widgets(surface, screen, unit)
        else:
            self._draw_screen(surface, screen, seconds)
        if arcade.wants_screenshot:  # Before the notices, which may be about the last one.
            from dotcade.app.screenshot_key import save_screenshot  # Not needed to launch.

            arcade.wants_screenshot = False
            save_screenshot(surface, arcade.saver)
        y = surface.height - (72 + screen.inset / 2) * unit
        for words, notice in list(arcade.ui.notices.showing.items())[-_MAX_NOTICES:]:
            image = notice_picture(words, notice.good, unit)
            x = min(surface.width * screen.notices_at, surface.width - image.width / 2 - 8 * unit)
            stamp(surface, image, x, y - image.height / 2)
            y -= image.height + 8 * unit

    def _draw_screen(self, surface: Surface, screen: Screen, seconds: float) -> None:
        if screen.backdrop == "level":
            self._draw_level(surface, screen.level_frame())
        elif screen.backdrop == "lab":
            self._draw_lab(surface, screen)
        elif screen.clock is None:
            surface.blit(backdrops.pattern(surface.size))
        else:
            self._draw_game(surface, screen, screen.clock, seconds)
        self._draw_widgets(surface, screen, unit_for(*surface.size))

    def _draw_level(self, surface: Surface, frame: LevelFrame) -> None:
        if self._canvas is None or self._canvas.editor is not frame.editor:
            designer = front_end_of(frame.editor.level.game).designer
            assert designer is not None
            self._canvas = designer().canvas(frame.editor)
        self._canvas.draw(surface, frame)

    def _draw_lab(self, surface: Surface, screen: Screen) -> None:
        from dotcade.frontends.lab.picture import LabPainter  # Not needed to launch.

        self._lab = self._lab or LabPainter()
        frame, (x, y, width, height) = screen.lab_frame(), screen.picture_box()
        surface.fill(palette.INK, (0, 0, width, y))
        surface.fill(palette.INK, (0, y + height, width, surface.height))
        surface.blit(self._lab.picture(frame, (width, height), screen.ui.unit), (x, y))

    def _scene_of(self, clock: GameClock) -> Scene:
        if self._scene is None or self._clock is not clock:
            self._clock, self._scene = clock, scene_for(clock.source.setup, clock.source.game)
            self._seen, self._shown_for = (0, clock.jumps), 0.0
        return self._scene

    def _draw_game(
        self, surface: Surface, screen: Screen, clock: GameClock, seconds: float
    ) -> None:
        scene = self._scene_of(clock)
        frame = screen.frame()._replace(calm=screen.ui.settings.reduced_flashing)
        if screen.backdrop == "frozen":
            if self._frozen is None:
                scene.draw(surface, frame)
                self._frozen = backdrops.frosted(surface)
            surface.blit(self._frozen)
            return
        runs, jumps = self._seen
        if clock.jumps != jumps:
            scene.jump(frame)
        events = clock.events if clock.runs != runs and clock.jumps == jumps else []
        scene.follow(frame, events, 0 if clock.paused else seconds)
        self._seen = clock.runs, clock.jumps
        if screen.backdrop == "attract":
            backdrops.draw_attract(surface, scene, frame)
        else:
            width, height = screen.scene_size()
            surface.fill(palette.INK, (0, height, width, surface.height))
            scene.draw(surface.subsurface(0, 0, width, height), frame)
        self._shown_for += seconds
        if (shown := ease_out(self._shown_for / (2 * _EASE_SECONDS))) < 1:
            dim(surface, surface.get_rect(), shown)

    def _draw_widgets(self, surface: Surface, screen: Screen, unit: float) -> None:
        widgets = screen.widgets()
        controls = [widget for widget in widgets if isinstance(widget, Control)]
        focused = screen.focused(controls) or screen.hovered(controls)
        if screen is not self._pictured or len(self._pictures) > 4 * len(widgets):
            self._pictured, self._pictures = screen, {}
        shown = ease_out(screen.age / _EASE_SECONDS + 0.1)
        for widget in widgets:
            key = (widget, widget is focused, unit)
            image = self._pictures.get(key)
            if image is None:
                image = self._pictures[key] = picture(*key)
            image.set_alpha(round(255 * shown))
            x, y = widget.box.centre
            stamp(surface, image, x * unit, (y + _RISE * (1 - shown)) * unit)
        if tipped := screen.tipped(controls):
            tip, box = tip_picture(tipped.tip, unit), tipped.box
            reach = 7 * unit + tip.height / 2
            y = box.bottom * unit + reach if box.y < 120 else box.y * unit - reach
            place = tip.get_rect(center=(round(box.centre[0] * unit), round(y)))
            surface.blit(tip, place.clamp(surface.get_rect()))
