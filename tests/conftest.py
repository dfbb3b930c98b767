import pytest
from hypothesis import settings

from tests.servers import serving

pytest.register_assert_rewrite("tests.api")
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test that would be skipped")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session")
def server():
    """Real gunicorn, as it is shipped."""
    with serving() as running:
        yield running
