"""Draws learning.png from learning.txt, which is what examples/train.py printed for each seed."""

from pathlib import Path

import pygame

from dotcade import palette
from dotcade.render import text
from dotcade.render.shapes import opaque, stamp

FINE = 2
WIDTH, HEIGHT = 840 * FINE, 440 * FINE
PLOT = pygame.Rect(70 * FINE, 64 * FINE, 740 * FINE, 310 * FINE)
SECONDS, REWARD = 300, 250


def place(seconds, reward):
    return PLOT.x + PLOT.width * seconds / SECONDS, PLOT.bottom - PLOT.height * reward / REWARD


def write(words, colour, x, y):
    stamp(picture, text.line(words, "text", 16 * FINE, colour), x, y)


picture = opaque((WIDTH, HEIGHT))
for reward in range(0, REWARD + 1, 50):
    pygame.draw.line(picture, palette.LINE, place(0, reward), place(SECONDS, reward), FINE)
    write(str(reward), palette.MUTED, PLOT.x - 30 * FINE, place(0, reward)[1])
for seconds in range(0, SECONDS + 1, 60):
    write(str(seconds), palette.MUTED, place(seconds, 0)[0], PLOT.bottom + 18 * FINE)
write("Seconds of training, on one core", palette.MUTED, PLOT.centerx, PLOT.bottom + 44 * FINE)
write("Mean reward of an episode, for three seeds", palette.TEXT, 200 * FINE, 28 * FINE)

runs = Path("learning.txt").read_text().split("seconds steps seen unseen")[1:]
for column, words, colour, x in (
    (2, "Its own mazes", palette.CYAN, 610),
    (3, "Unseen mazes", palette.ORANGE, 755),
):
    write(words, colour, x * FINE, 28 * FINE)
    for run in runs:
        rows = [list(map(int, line.split())) for line in run.strip().splitlines()]
        pygame.draw.lines(picture, colour, False, [place(r[0], r[column]) for r in rows], 2 * FINE)
pygame.image.save(pygame.transform.smoothscale_by(picture, 1 / FINE), "learning.png")
