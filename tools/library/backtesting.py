"""Asks `backtest` for its routes over the transcripts that a scenario has left, to compare them with the live ones."""

import asyncio

from switchboard.agents.transcripts import Compaction
from switchboard.core.questions import questions_for
from switchboard.core.summary import pair
from switchboard.reports.backtest.rerun import Rerun, Routed, tasks
from switchboard.reports.backtest.sources import Skipped, find_sources, read
from switchboard.reports.filters import Filters
from switchboard.routing.router import open_router
from tools.harness import Sandbox


def backtested_routes(sandbox: Sandbox, tool: str) -> list[str]:
    """The route of each reply in the main threads, oldest conversation first."""
    return asyncio.run(_routes(sandbox, tool))


async def _routes(sandbox: Sandbox, tool: str) -> list[str]:
    router, routes = open_router(tool, sandbox.env, folder=str(sandbox.project)), []
    for source in find_sources(sandbox.env, Filters(tool=tool), Skipped(), lambda *_: None):
        main, judged = read(source, Skipped())[0], {}
        for task in tasks([main]):
            questions = questions_for(router.selector, follow_up=task.follow_up, after=task.after)
            judged[task] = await router.judge(task.text, questions)
        summaries = {event.reply_id for event in main.events if isinstance(event, Compaction)}
        steps = (step for step in Rerun(router.selector, judged, {}).main(main) if isinstance(step, Routed))
        routes += [pair(step.selection) for step in steps if step.selection and step.reply.id not in summaries]
    await router.close()
    return routes
