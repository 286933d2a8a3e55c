"""High scores for tests, without playing for them."""

from dotcade.storage.scores import HighScore


def high_score(setup, score, won=True, speed=100, replay=None):
    table = (setup.fingerprint, setup.rules_version, speed)
    names = (setup.kind.name, setup.level.name)
    return HighScore(*names, *table, "{}", score, 600, won, "2027-01-02", replay)
