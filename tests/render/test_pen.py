from pygame import Surface

from dotcade.render.layout import Placement
from dotcade.render.xray.pen import Pen


def test_a_route_follows_its_corners_and_does_not_cross_the_maze_at_the_wrap():
    surface, place = Surface((400, 400)), Placement(20, 20, 40)
    Pen(surface, place).route([(2, 1), (2, 2), (2, 3), (1, 3), (0, 3), (8, 3), (7, 3)], (255, 0, 0))

    def drawn(*at):
        return surface.get_at(place.pixel(*at)).r > 0

    assert all(drawn(*at) for at in [(2, 1.5), (2, 2.5), (1.5, 3), (0.5, 3), (7.5, 3)])
    assert not any(drawn(*at) for at in [(1, 2), (3, 3), (6.5, 3)])
