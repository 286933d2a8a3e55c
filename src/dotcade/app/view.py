"""Draws the front screen: its backdrop, its widgets and any notices."""

from typing import TYPE_CHECKING

from pygame import Surface

from dotcade import palette
from dotcade.app.art import backdrops
from dotcade.app.art.controls import picture
from dotcade.app.art.floating import notice_picture, tip_picture
from dotcade.app.model.arcade import Arcade
from dotcade.app.model.screen import Screen
from dotcade.app.model.show import Show
from dotcade.app.model.widgets import Box, Control, Widget
from dotcade.render.layout import unit_for
from dotcade.render.scene import Scene
from dotcade.render.shapes import dim, ease_out, stamp

if TYPE_CHECKING:
    from dotcade.app.canvas.canvas import Canvas

_EASE_SECONDS = 0.24
_RISE = 22  # Units that a screen comes up by as it eases in.
_MAX_NOTICES = 3


class View:
    def __init__(self) -> None:
        self._show: Show | None = None
        self._scene: Scene | None = None
        self._shown_for = 0.0
        self._canvas: Canvas | None = None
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
                below = next(each for each in reversed(arcade.screens) if each.backdrop != "below")
                self._draw_screen(surface, below, 0)
                self._frozen = backdrops.frosted(surface)
            surface.blit(self._frozen)
            self._draw_widgets(surface, screen, unit)
        else:
            self._draw_screen(surface, screen, seconds)
        y = surface.height - (72 + screen.inset / 2) * unit
        for words, notice in list(arcade.notices.showing.items())[-_MAX_NOTICES:]:
            image = notice_picture(words, notice.good, unit)
            x = min(surface.width * screen.notices_at, surface.width - image.width / 2 - 8 * unit)
            stamp(surface, image, x, y - image.height / 2)
            y -= image.height + 8 * unit

    def _draw_screen(self, surface: Surface, screen: Screen, seconds: float) -> None:
        if screen.backdrop == "workbench":
            self._canvas_of(screen).draw(surface)
        elif screen.show is None:
            surface.blit(backdrops.pattern(surface.size))
        else:
            scene = self._scene_of(screen.show)
            scene.painter.calm = screen.arcade.settings.reduced_flashing
            self._draw_show(surface, screen, screen.show, scene, seconds)
        self._draw_widgets(surface, screen, unit_for(*surface.size))

    def _canvas_of(self, screen: Screen) -> "Canvas":
        if self._canvas is None or self._canvas.bench is not screen:
            from dotcade.app.canvas.choice import canvas_for  # Not needed to launch.

            self._canvas = canvas_for(screen)
        return self._canvas

    def _scene_of(self, show: Show) -> Scene:
        if self._scene is None or self._show is not show:
            self._show, self._scene = show, Scene(show.source.setup, show.source.game)
            self._shown_for = 0.0
        painter = self._scene.painter
        painter.game, painter.aim, painter.xray = show.source.game, show.aim, show.xray
        return self._scene

    def _draw_show(
        self, surface: Surface, screen: Screen, show: Show, scene: Scene, seconds: float
    ) -> None:
        unit = unit_for(*surface.size)
        if screen.backdrop == "frozen":
            if self._frozen is None:
                scene.draw(surface, show.between, show.caption._replace(banner="", headline=False))
                self._frozen = backdrops.frosted(surface)
            surface.blit(self._frozen)
            return
        if show.jumped:
            scene.jump()
        scene.follow([] if show.jumped else show.unseen, 0 if show.held else seconds)
        show.unseen, show.jumped = [], False
        if screen.backdrop == "attract":
            backdrops.draw_attract(surface, scene.painter, show.between)
        else:
            height = surface.height - round(screen.inset * unit)
            surface.fill(palette.INK, (0, height, surface.width, surface.height))
            scene.draw(surface.subsurface(0, 0, surface.width, height), show.between, show.caption)
        x, y, scale = scene.painter.place
        show.pace, show.board = scene.painter.pace(), (x / unit, y / unit, scale / unit)
        show.switch_boxes = [Box(*(side / unit for side in box)) for box in scene.switches]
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
            y = (box.bottom + 22 if box.y < 120 else box.y - 22) * unit
            place = tip.get_rect(center=(round(box.centre[0] * unit), round(y)))
            surface.blit(tip, place.clamp(surface.get_rect()))
