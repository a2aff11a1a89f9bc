import pytest

from switchboard.core.headless.shell_need import shell_need


@pytest.mark.parametrize(
    ("task", "orders", "is_whole_task"),
    [
        ("commit and push", ["commit", "push"], True),
        ("Could you please run the unit tests?", ["run the unit tests"], True),
        ("Rebase on main, then push to origin.", ["rebase on main", "push to origin"], True),
        ("Run `make lint`", ["run `make lint`"], True),
        ("Fix the parser and commit the fix", ["commit the fix"], False),
        ("Add a flag to the parser.\r\nThen run pytest", ["run pytest"], False),
        ("Run the tests and fix what fails", ["run the tests"], False),
    ],
)
def test_plain_orders_are_found(task, orders, is_whole_task):
    assert shell_need(task) == (orders, is_whole_task)


@pytest.mark.parametrize(
    "task",
    [
        "Fix the failing parser test",
        "Write a script to build, commit and push",
        "Do not commit or push",
        "Don't edit and commit",
        "How do I commit and push?",
        "Commit abc123 broke the login. Find out why",
        "Push the button's label into a constant",
        "Run the tests in parallel by default",
        "git push fails with a 403",
        "Add two methods: commit and push",
        "Implement begin, commit and rollback",
        "Add pop and push",
        'Change the label to "Save. Commit and push."',
        "Review this\n\n+ run the tests\ngit push",
        "difference between git fetch and git pull?",
        "Explain this log:\r\nRun npm ci",
        "",
    ],
)
def test_talk_of_commands_is_no_order(task):
    assert shell_need(task) == ([], False)
