"""Scripted stand-ins for Anthropic, OpenAI and Jev, served on loopback.

They import nothing from the product, so a wrong fact in its catalog is rejected here.
"""

from tools.fakes.anthropic import FakeAnthropic
from tools.fakes.clouds import FakeBedrock, FakeVertex
from tools.fakes.exchange import Exchange, Request, sse
from tools.fakes.jev import FakeJev, JevAnswer
from tools.fakes.openai import FakeOpenAI
from tools.fakes.provider import Losses
from tools.fakes.script import QUESTION, REPLY
from tools.fakes.server import FakeServer

__all__ = [
    "QUESTION",
    "REPLY",
    "Exchange",
    "FakeAnthropic",
    "FakeBedrock",
    "FakeJev",
    "FakeOpenAI",
    "FakeServer",
    "FakeVertex",
    "JevAnswer",
    "Losses",
    "Request",
    "sse",
]
