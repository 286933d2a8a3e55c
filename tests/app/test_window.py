"""The window's own work, on SDL's dummy drivers."""

import ctypes
import sys
from pathlib import Path

import pygame
import pytest

from dotcade import set_up
from dotcade.app.devices import Devices, key_name
from dotcade.app.window import Window
from dotcade.catalog import GAMES
from dotcade.ui.input import keys
from dotcade.ui.input.events import Key
from tests.app.test_menus import ROUTES
from tests.driver import Driver


@pytest.fixture
def window():
    window = Window(size=(800, 600))
    pygame.event.clear()
    yield window
    window.close()


def post(kind, **fields):
    pygame.event.post(pygame.Event(kind, **fields))


class Dense:
    """A window whose surface has more pixels than it has points."""

    def __init__(self, size, density):
        self.size = size
        self._surface = pygame.Surface([round(side * density) for side in size], depth=32)

    def get_surface(self):
        return self._surface

    def flip(self):
        pass


@pytest.mark.parametrize(
    ("size", "density"),
    [((800, 600), 1), ((800, 600), 1.5), ((800, 600), 2), ((1500, 400), 1), ((400, 900), 2)],
)
def test_clicks_hit_the_corners_of_the_corner_cards_at_any_scale(
    window, monkeypatch, size, density
):
    driver = Driver(window.arcade)
    driver.click("Classic", "Original")
    with monkeypatch.context() as patch:
        patch.setattr(window, "window", Dense(size, density))
        window.frame(1)
        points = size[0] / window.arcade.ui.canvas.width
        for name, corner in [("Midnight", 0.98), ("First Light", 0.02)]:
            box = driver.control(name).box
            x, y = ((box[axis] + corner * box[axis + 2]) * points for axis in (0, 1))
            post(pygame.MOUSEMOTION, pos=(round(x), round(y)))
            window.frame(0)
            assert driver.focused().words == name
            edge = (round(box.centre[0] * points * density), round(box.y * points * density))
            column = [
                window.window.get_surface().get_at((edge[0], edge[1] + d)) for d in (-1, 0, 1)
            ]
            assert max(pixel.b for pixel in column) > 200  # The focus ring is where the click was.


@pytest.mark.parametrize("size", [(320, 240), (801, 1001)])
@pytest.mark.parametrize("screen", ROUTES)
def test_every_screen_draws_at_odd_sizes(window, screen, size):
    window.window.size = size
    Driver(window.arcade).click(*ROUTES[screen])
    window.frame(1)
    surface = window.window.get_surface()
    assert pygame.mask.from_threshold(surface, "white", (90, 90, 90, 255)).count() > 0


def test_steering_goes_by_the_keys_position_not_its_letter():
    on_azerty = pygame.Event(
        pygame.KEYDOWN, key=pygame.K_z, scancode=pygame.KSCAN_W, mod=0, unicode="z"
    )
    (given,) = [each for each in Devices().inputs(on_azerty, 1) if isinstance(each, Key)]
    assert keys.Bindings({}, str).action(given) == "up 1"


def test_keys_are_named(window):
    assert [key_name(code) for code in (keys.W, keys.LEFT, keys.SPACE)] == ["W", "←", "Space"]


@pytest.mark.parametrize("game", GAMES)
def test_with_no_audio_device_it_plays_silently(window, monkeypatch, game):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    window.start_devices()
    window.arcade.play(set_up(game), 0)
    for _ in range(30):
        Driver(window.arcade).tap(keys.A, keys.SPACE)
        window.frame(0.1)
    assert pygame.mixer.get_init() is None
    assert window.arcade.screen.game.scores[0] > 0


@pytest.mark.skipif(sys.platform != "linux", reason="finds SDL in /proc")
def test_a_pad_plugged_in_during_play_steers_and_unplugging_it_pauses(window, monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    window.start_devices()
    driver = Driver(window.arcade)
    game = driver.play(set_up("classic"))
    maps = Path("/proc/self/maps").read_text().split()
    sdl = ctypes.CDLL(next(word for word in maps if "libSDL2-2" in word))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)  # A game controller, as SDL simulates one.
    stick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    for push in (0, 0, 30_000, 30_000):
        sdl.SDL_JoystickSetVirtualAxis(stick, 0, push)
        window.frame(0.05)
    assert game.describe()["players"][0]["heading"] == "right"
    sdl.SDL_JoystickDetachVirtual(index)
    window.frame(0.05)
    assert driver.at == "Pause"
