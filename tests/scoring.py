"""High scores for tests, without playing for them."""

import json

from dotcade.storage.scores import HighScore


def high_score(setup, score, won=True, speed=100, replay=None):
    table = (setup.fingerprint, setup.rules_version, speed)
    names = (setup.kind.name, setup.title)
    return HighScore(
        *names, *table, json.dumps(setup.changes()), score, 600, won, "2027-01-02", replay
    )
