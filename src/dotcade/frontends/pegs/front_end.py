"""The record of the front end of Pegs."""

from pygame import Surface

from dotcade import palette
from dotcade.frontends.pegs import sounds, sprites
from dotcade.frontends.pegs.aiming import Aiming
from dotcade.frontends.pegs.camera import PegsCamera
from dotcade.frontends.pegs.colours import PEG_COLOURS
from dotcade.frontends.pegs.hud import PegsHud
from dotcade.frontends.pegs.painter import PegsPainter
from dotcade.frontends.pegs.tune import TUNE, mood_of
from dotcade.frontends.pegs.xray import PegsOverlay
from dotcade.levels.board import Peg
from dotcade.render.layout import Placement
from dotcade.ui.front_end import Designer, FrontEnd, Tip
from dotcade.ui.input import keys
from dotcade.ui.input.keys import Action


def _icon(name: str, size: int) -> Surface | None:
    if name == "ball":
        return sprites.ball(size * 0.62)
    if name not in PEG_COLOURS:
        return None
    peg = Peg(kind="blue", x=0, y=0, radius=size * 0.42)
    image = sprites.peg_image(peg, name, 1, glowing=False).copy()
    if name == "spooky":
        sprites.draw_pupil(image, peg, Placement(image.width / 2, image.height / 2, 1), 1, 1)
    return image


def _designer() -> Designer:
    from dotcade.frontends.pegs.designer.canvas import BoardCanvas, board_picture
    from dotcade.frontends.pegs.designer.edits import blank_board
    from dotcade.frontends.pegs.designer.tools import board_editor

    return Designer(blank_board, board_editor, BoardCanvas, board_picture)


PEGS = FrontEnd(
    blurb="A cannon, ten balls and our own physics",
    icon="orange",
    tips=(
        Tip("orange", "Hit every orange peg to win. Each is 150 points, and any other 100."),
        Tip("spooky", "Spooky: the ball comes in again at the top."),
        Tip("kaboom", "Kaboom: lights everything near it."),
        Tip("power", "Green: the power that you chose."),
        Tip("ball", "A ball that drops into the bucket is given back."),
    ),
    controller=Aiming,
    actions={
        "fire": keys.FIRE,
        "fine": Action("Fine aim", keys.SHIFT, "shoulder left", "Aim finely (left shoulder)"),
        "hurry": Action("Fast-forward", keys.F, "shoulder right", "Fast-forward (right shoulder)"),
    },
    bot_pause=1.1,
    painter=PegsPainter,
    hud=PegsHud,
    camera=PegsCamera,
    icons=_icon,
    mark_colours={"BallCaught": palette.GREEN},
    xray=PegsOverlay,
    xray_shows_the_future=True,
    sounds=sounds.sounds,
    cue_for=sounds.cue_for,
    tune=TUNE,
    mood=mood_of,
    designer=_designer,
)
