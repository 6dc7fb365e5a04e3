import pytest

from korttipoyta import GAME_IDS, read_record
from tests.golden.records import GOLDEN, tell


@pytest.mark.parametrize("path", GOLDEN, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_stored_record_tells_the_same_game(path):
    assert tell(path) == path.with_suffix(".txt").read_text(encoding="utf-8")


def test_every_game_has_a_stored_record():
    assert {read_record(path.read_bytes()).game for path in GOLDEN} == set(GAME_IDS)
