import re
import shlex

import pytest

from switchboard.agents.catalog import CATALOG
from switchboard.cli.main import COMMANDS
from tools import charts, examples, settings_table, walkthrough
from tools.bench.reports import cases
from tools.harness import REPOSITORY


def test_every_model_is_listed():
    text = settings_table.PAGE.with_name("models.md").read_text()
    assert [model.id for model in CATALOG.models if f"`{model.id}`" not in text] == []


def test_the_examples_run_in_order(user):
    commands = re.findall(r"^switchboard (config .*)", settings_table.PAGE.read_text(), re.MULTILINE)
    assert len(commands) > 5
    for command in commands:
        result = user.run(*shlex.split(command, comments=True))
        assert result.code == 0, (command, result.err)


def test_the_charts_show_todays_data_and_defaults():
    assert [path.name for path, svg in charts.charts().items() if path.read_text() != svg] == []


def test_the_worked_conversation_is_as_it_runs_today():
    page = walkthrough.PAGE.read_text()
    assert page.count("\nSwitchboard: ") == len(walkthrough.PROMPTS) - 1
    assert walkthrough.with_conversation(page) == page


@pytest.mark.real_cli
def test_the_examples_show_what_the_commands_print_today(sandbox):
    pages = examples.pages(sandbox)
    assert len(pages) > 3
    for name, text in pages.items():
        assert (REPOSITORY / name).read_text() == text, "Run `python -m tools.examples`."


def test_every_link_between_pages_leads_somewhere():
    root = settings_table.PAGE.parents[1]
    for page in [*root.glob("*.md"), *root.glob("docs/*.md")]:
        for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
            linked = page.parent / target if target else page
            assert linked.exists(), (page.name, target)
            titles = re.findall(r"^#+ (.*)", linked.read_text(), re.MULTILINE) if anchor else []
            slugs = [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]
            assert not anchor or anchor in slugs, (page.name, target, anchor)


def test_the_benchmark_times_every_command(tmp_path):
    timed = {case.line.removeprefix("--json ").split()[0] for case in cases(tmp_path)}
    assert [name for section in COMMANDS.values() for name in section if name not in timed] == []
