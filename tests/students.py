"""A made-up class, with every way of failing."""

_GOOD = """import os, random, signal, sys, time
def bot(game, seat):
    if game.tick > 30:
        %s
    here = game.ask.position(seat)
    game.draw.note(game.tick)
    move = game.ask.toward(here, game.ask.nearest_food(here) or here)
    return random.choice(game.ask.legal_moves(seat)) if move is None else move
"""

# What each does on line 4, the status that it earns, and some words of its message.
SLIPS = {
    "raises": ("1 / 0", "error", "ZeroDivisionError"),
    "exits": ("sys.exit(0)", "error", "SystemExit"),
    "interrupts": ("raise KeyboardInterrupt", "error", "KeyboardInterrupt"),
    "recurses": ("bot(game, seat)", "error", "RecursionError"),
    "digs": ("sys.setrecursionlimit(50_000); bot(game, seat)", "error", "RecursionError"),
    "quits": ("os._exit(0)", "error", "died"),
    "is killed": ("os.kill(os.getpid(), signal.SIGKILL)", "error", "SIGKILL"),
    "crashes": ("__import__('ctypes').string_at(0)", "error", "SIGSEGV"),
    "borrows": ("import util", "error", "No module named 'util'"),
    "loops": ("while True: pass", "too slow", "thought for more"),
    "sleeps": ("time.sleep(999)", "too slow", "thought for more"),
    "é counts": ("sum(__import__('itertools').count())", "too slow", "thought for more"),
}
HARMLESS = {
    "=plain": "pass",
    "alice": "import util; open('util.py').close()",
    "李明": "__import__('argparse').ArgumentParser().parse_args()",
    "cheat": "game.points[0] += 1000",
    "mover": "os.chdir('/'); sys.stdout.close()",
}
UNLOADABLE = {"typo": ("def bot(game, seat)\n", "SyntaxError"), "nameless": ("", "no function")}


def write_class(folder, size=0):
    """It is filled up to `size` with students who do nothing wrong."""
    lines = {name: slip[0] for name, slip in SLIPS.items()} | HARMLESS
    lines |= {f"good {n}": "pass" for n in range(size - len(lines) - len(UNLOADABLE))}
    files = {name: _GOOD % line for name, line in lines.items()}
    for name, text in (files | {name: each[0] for name, each in UNLOADABLE.items()}).items():
        (folder / name).mkdir(parents=True)
        (folder / name / "agent.py").write_text(text)
    (folder / "alice" / "util.py").write_text("")
