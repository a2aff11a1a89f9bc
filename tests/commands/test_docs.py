import re
import shlex

from switchboard.agents.catalog import CATALOG
from tools import settings_table


def test_every_model_is_listed():
    text = settings_table.PAGE.read_text()
    assert [model.id for model in CATALOG.models if f"`{model.id}`" not in text] == []


def test_the_examples_run_in_order(user):
    commands = re.findall(r"^switchboard (config .*)", settings_table.PAGE.read_text(), re.MULTILINE)
    assert len(commands) > 5
    for command in commands:
        result = user.run(*shlex.split(command, comments=True))
        assert result.code == 0, (command, result.err)
