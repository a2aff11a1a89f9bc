from switchboard.agents.claude.wire import open_wire
from tests.agents.claude.claude_requests import PAST, SESSION, request, send, started, user


def test_a_fork_shows_no_route_until_it_has_its_parents():
    """The line for a conversation without a route would promise that its first task picks the model."""
    wire, status = open_wire(None, {}), {"session_id": SESSION}
    wire.hook(started("fork"))
    assert wire.status_subject(status) is None
    send(wire, request(*PAST, user("More")))
    assert wire.status_subject(status) == SESSION
