"""The record of the front end of Pegs."""

from pygame import Surface

from dotcade import palette
from dotcade.frontends.pegs import sounds, sprites
from dotcade.frontends.pegs.aiming import Aiming
from dotcade.frontends.pegs.camera import PegsCamera
from dotcade.frontends.pegs.colours import PEG_COLOURS
from dotcade.frontends.pegs.event_effects import PAYING_SECONDS
from dotcade.frontends.pegs.forms import form_of
from dotcade.frontends.pegs.hud import PegsHud
from dotcade.frontends.pegs.painter import PegsPainter
from dotcade.frontends.pegs.tune import TUNE, mood_of
from dotcade.frontends.pegs.xray import PegsOverlay
from dotcade.games.pegs.arcade import METER, SPARE_BALL_POINTS, ArcadePegs
from dotcade.games.pegs.bots import takes_time_to_aim
from dotcade.games.pegs.events import SpareBallsPaid
from dotcade.games.pegs.game import Pegs
from dotcade.levels.board import Peg
from dotcade.render.layout import Placement
from dotcade.render.wording import points
from dotcade.ui.front_end import Designer, FrontEnd, Hold, Tip
from dotcade.ui.input import keys
from dotcade.ui.input.keys import Action


def _icon(name: str, size: int) -> Surface | None:
    if name == "ball":
        return sprites.ball(size * 0.62)
    if name not in PEG_COLOURS:
        return None
    peg = Peg(kind="blue", x=0, y=0, radius=size * 0.42)
    image = sprites.peg_image(name, form_of(peg), False, ()).copy()
    if name == "spooky":
        sprites.draw_pupil(image, peg, Placement(image.width / 2, image.height / 2, 1), 1, 1)
    return image


def _advice(game: Pegs) -> str:
    if not isinstance(game, ArcadePegs):
        return ""
    if game.status != "won":
        pegs = "peg was" if game.orange_left == 1 else "pegs were"
        return f"{game.orange_left} orange {pegs} left. Go for crowds of them, and time your shots."
    if game.card.misses:
        return f"Each spare ball pays {points(SPARE_BALL_POINTS)}, so make every shot count."
    return f"Save a crowd of pegs and the bonus peg for when they are worth ×{METER[-1]}."


def _designer() -> Designer:
    from dotcade.frontends.pegs.designer.canvas import BoardCanvas, board_picture
    from dotcade.frontends.pegs.designer.edits import blank_board
    from dotcade.frontends.pegs.designer.palette import board_editor

    return Designer(blank_board, board_editor, BoardCanvas, board_picture)


PEGS = FrontEnd(
    blurb="A cannon, 24 boards and our own physics",
    icon="orange",
    tips=(
        Tip("orange", "Hit every orange peg to win. Each is 150 points, and any other 100."),
        Tip("spooky", "Spooky: the ball comes in again at the top."),
        Tip("kaboom", "Kaboom: lights everything near it."),
        Tip("power", "Green: the power that you chose."),
        Tip("ball", "A ball that drops into the bucket is given back."),
    ),
    arcade_tips=(
        Tip(
            "orange", "Hit every orange peg to win. As they go, pegs are worth up to ten times.", 1
        ),
        Tip(
            "orange",
            "Take turns, and the higher score wins. As the oranges go, pegs are worth more.",
            2,
        ),
        Tip("bonus", "The bonus peg pays 1,000 more, and moves after each shot."),
        Tip(
            "blue",
            "Each peg of a shot pays more than the last. Slides, banks and long shots pay extra.",
        ),
        Tip("ball", "A big shot earns a ball, and the bucket gives one back."),
        Tip(
            "power",
            "Green has the power that you chose. Red explodes, and an eye brings the ball back.",
        ),
    ),
    controller=Aiming,
    actions={
        "fire": keys.FIRE,
        "fine": Action("Fine aim", keys.SHIFT, "shoulder left", "Aim finely (left shoulder)"),
        "hurry": Action("Fast-forward", keys.F, "shoulder right", "Fast-forward (right shoulder)"),
    },
    advice=_advice,
    bot_pause=lambda game: 0.0 if takes_time_to_aim(game) else 1.1,
    painter=PegsPainter,
    hud=PegsHud,
    camera=PegsCamera,
    holds={SpareBallsPaid: Hold(PAYING_SECONDS, shows_before=False)},
    icons=_icon,
    mark_colours={
        "BallCaught": palette.GREEN,
        "BallEarned": palette.GREEN,
        "FinaleStarted": palette.YELLOW,
    },
    xray=PegsOverlay,
    xray_shows_the_future=True,
    sounds=sounds.sounds,
    cue_for=sounds.cue_for,
    tune=TUNE,
    mood=mood_of,
    designer=_designer,
)
