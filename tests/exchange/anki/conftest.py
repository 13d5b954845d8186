from contextlib import closing

import pytest

from tests.exchange.anki.real_anki import Anki


@pytest.fixture
def anki(tmp_path):
    with closing(Anki(tmp_path / "anki")) as made:
        yield made
