import pytest
from hypothesis import HealthCheck, settings

from tests.support.sites import footwork

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The project's own site."""
    folder = tmp_path_factory.mktemp("www") / "site"
    done = footwork("build", "-d", folder)
    assert done.returncode == 0, done.stderr
    return folder
