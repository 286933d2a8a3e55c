"""Rendering beside other users of pygame."""

import signal
import subprocess
import sys

import gymnasium
import pygame
import pytest

from dotcade.render import text
from tests.processes import needs_posix

NAME = "dotcade.envs:Dotcade/Classic-v0"


@pytest.mark.parametrize("mode", ["rgb_array", "human"])
@pytest.mark.parametrize("again", [False, True])
def test_it_renders_after_another_environment_has_quit_pygame(mode, again):
    env, clone = (
        gymnasium.make(NAME, render_mode=mode),
        gymnasium.make(NAME, render_mode="rgb_array"),
    )
    for each in (env, clone):
        each.reset(seed=1)
        each.render()
    pygame.quit()
    if again:
        pygame.init()
    for each in (env, clone):
        each.step(1)
    text.line.cache_clear()  # Or all that is written might have been drawn before.
    assert clone.render().any()
    env.render()
    env.close()


@pytest.mark.parametrize("kind", [pygame.WINDOWCLOSE, pygame.QUIT])
def test_a_window_that_is_closed_stays_closed_and_the_environment_goes_on(monkeypatch, kind):
    windows = []

    class Watched(pygame.Window):
        closed = False

        def __init__(self, *arguments):
            super().__init__(*arguments)
            windows.append(self)

        def destroy(self):
            self.closed = True
            super().destroy()

    monkeypatch.setattr(pygame, "Window", Watched)
    envs = [gymnasium.make(NAME, render_mode="human") for _ in range(2)]
    for env in envs:
        env.reset(seed=1)
    pygame.event.post(pygame.Event(kind, window=windows[1]))
    rewards = [env.step(1)[1] for env in envs * 2]
    assert [window.closed for window in windows] == [kind == pygame.QUIT, True]
    assert rewards == [5] * 4
    for env in envs:
        env.close()


@needs_posix
@pytest.mark.parametrize("before", ["", "import pygame; pygame.display.init()"])
def test_sigterm_ends_a_process_that_has_a_window(before, monkeypatch):
    monkeypatch.delenv("SDL_NO_SIGNAL_HANDLERS", raising=False)
    code = f"""
import gymnasium, os, signal
{before}
env = gymnasium.make({NAME!r}, render_mode="human")
env.reset()
os.kill(os.getpid(), signal.SIGTERM)
env.step(1)
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == -signal.SIGTERM
