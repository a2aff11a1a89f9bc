import pytest

from switchboard.agents.claude.wire import open_wire


@pytest.fixture
def wire():
    return open_wire(None, {"project": "/launched/here"})
