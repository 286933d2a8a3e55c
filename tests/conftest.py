import os

import pytest
from hypothesis import HealthCheck, settings

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DOTCADE_HOME", str(folder))
    return folder
