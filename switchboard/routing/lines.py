"""The route line as every way in shows it."""

from switchboard.core.summary import route_line
from switchboard.core.text import one_line
from switchboard.routing.allowance import Limits
from switchboard.routing.costs import ConversationCosts
from switchboard.routing.router import Router


def shown_line(router: Router, conversation_id: str, limits: Limits, costs: ConversationCosts | None) -> str | None:
    """Give the route line, without touching the disk. None if the conversation has no route."""
    conversation, save_problem = router.peek(conversation_id)
    if conversation is None:
        return None
    problems = (save_problem and f"not saved: {one_line(save_problem)}", router.selector.project_problem)
    line = route_line(conversation, limits.notes(), costs.words(conversation_id) if costs else "")
    return " · ".join(filter(None, (line, *problems)))
