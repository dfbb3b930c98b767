import shlex

import pytest

from longgang.command import main
from tests.servers import ROOT


@pytest.fixture
def run(capfd, monkeypatch):
    """(status, output, errors)"""
    monkeypatch.chdir(ROOT)

    def call(line):
        status = 0
        try:
            main(shlex.split(line))
        except SystemExit as stop:
            status = stop.code
        out, err = capfd.readouterr()
        return (1, out, status) if isinstance(status, str) else (status, out, err)

    return call
