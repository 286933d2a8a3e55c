from collections import Counter

from tests.fuzz import cases


def test_spoilt_files_get_only_clear_errors(tmp_path):
    outcomes = Counter(case() for case in cases(tmp_path, seed=1, count=60))
    assert min(outcomes["refused"], outcomes["played"]) > 30
