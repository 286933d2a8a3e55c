"""What can happen only in Classic."""

from dotcade.engine.maze.events import Scored


class PlayerHurt(Scored, frozen=True):
    """A player touched a chasing or scattering ghost."""

    marked = True
