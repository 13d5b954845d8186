from contextlib import closing

import pytest
from click.testing import CliRunner
from hypothesis import settings

from flashapp.cli.main import main
from tests.learner import Learner

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("FLASHAPP_HOME", str(tmp_path / "home"))


@pytest.fixture
def learner(tmp_path):
    """A collection without the course, on a clock that the test moves."""
    with closing(Learner(tmp_path / "home")) as made:
        yield made


@pytest.fixture
def run():
    """Run a command in this process, on the same home as `learner` but on the real clock."""

    def invoke(*arguments, status=0, **options):
        result = CliRunner().invoke(
            main, list(map(str, arguments)), catch_exceptions=False, **options
        )
        assert result.exit_code == status, result.output
        return result

    return invoke
