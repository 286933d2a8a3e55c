"""Writing down the lab's side panel."""

from pygame import Surface

from dotcade.frontends.lab.looks import Look
from dotcade.palette import Colour
from dotcade.render import text
from dotcade.render.layout import Box
from dotcade.render.shapes import rounded, stamp

HEIGHT = 490  # Units that it may fill.
_SWATCHES = {
    "tile": (14, 14, 3),
    "dot": (13, 13, 7),
    "line": (22, 3, 1),
    "dashes": (8, 3, 1),
    "outline": (14, 14, 3),
}


class Panel:
    """Each thing goes under the last."""

    def __init__(self, surface: Surface, box: Box, unit: float, look: Look) -> None:
        self.surface, self.unit, self.look = surface, unit, look
        self._box = box.centred(box.width, HEIGHT * unit)
        self._y = 0.0

    def take(self, height: float) -> Box:
        self._y += height
        return self._box.row((self._y - height) * self.unit, height * self.unit)

    def heading(self, topic: str, title: str) -> None:
        self.write(topic.upper(), 15, self.look.accent, "title")
        self.write(title, 27, self.look.text)

    def write(
        self, words: str, size: int, colour: Colour, face: text.Face = "text", right: str = ""
    ) -> None:
        row, pixels = self.take(size + 6), size * self.unit
        at = row.right, row.centre[1]
        used = text.write(self.surface, right, at, pixels, self.look.text, "strong", "midright")
        at = row.x, row.centre[1]
        text.write(self.surface, words, at, pixels, colour, face, room=row.width - used.width)

    def paragraph(self, words: str) -> None:
        image = text.paragraph(words, round(17 * self.unit), self.look.muted, int(self._box.width))
        row = self.take(image.height / self.unit)
        self.surface.blit(image, (row.x, row.y))

    def legend(self, mark: str, colours: list[Colour], words: str) -> None:
        row, unit = self.take(22), self.unit
        width, height, radius = (side * unit for side in _SWATCHES[mark])
        colours = colours * 2 if mark == "dashes" else colours
        for number, colour in enumerate(colours):
            x = row.x + (13 + 13 * (number - (len(colours) - 1) / 2)) * unit
            fill = self.look.ground if mark == "outline" else colour
            swatch = rounded(width, height, radius, fill, colour, 2 * unit)
            stamp(self.surface, swatch, x, row.centre[1])
        at, room = (row.x + 36 * unit, row.centre[1]), row.width - 36 * unit
        text.write(self.surface, words, at, 15 * unit, self.look.text, room=room)
