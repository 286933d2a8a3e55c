import pytest

from tests.designer.bench import Designer


@pytest.fixture
def board():
    return Designer("Pegs")


@pytest.fixture
def maze():
    return Designer("Classic")
