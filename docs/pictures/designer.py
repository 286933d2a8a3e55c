"""Makes the picture of the designer, with no display."""

import pygame

from dotcade.app.window import Window
from dotcade.storage import library

window = Window(lambda arcade: arcade.design(library.find("Pinball")), (1280, 720), False)
window.frame(0)
editor = window.arcade.screen.editor
editor.choose("select")
editor.select_within((410, 450), (590, 630))
editor.select(n for n in editor.selected if editor.level.pegs[n].motion)
next(tab for tab in editor.panel.tabs() if tab.words == "Motion").press()
window.frame(0.4)
pygame.image.save(window.window.get_surface(), "designer.png")
window.close()
