from switchboard.core.questions import questions_for
from switchboard.core.terms import REASONING, TASK_TYPES, TIERS
from tests.routing.doubles import ASTRA, FABLE_5_1, HAIKU, LUNA, OPUS, OPUS_5_5, SOL, SONNET, SONNET_5, selector


def asked(*selectors):
    return [(question.key, question.model, question.tiers) for question in questions_for(*selectors).efforts]


def test_each_distinct_model_with_effort_is_asked_about_once_lowest_tier_first():
    assert asked(selector()) == [
        ("effort_0", HAIKU, ("routine",)),
        ("effort_1", SONNET, ("standard",)),
        ("effort_2", OPUS, ("complex", "demanding")),
    ]
    assert asked(selector(lineup="fixed", allowPaidCredits=True)) == [
        ("effort_0", SONNET_5, ("standard",)),
        ("effort_1", OPUS_5_5, ("complex",)),
        ("effort_2", FABLE_5_1, ("demanding",)),
    ]
    assert asked(selector("codex")) == [
        ("effort_0", LUNA, ("routine",)),
        ("effort_1", SOL, ("standard", "complex")),
        ("effort_2", ASTRA, ("demanding",)),
    ]


def test_excluded_models_have_no_question():
    assert asked(selector(excludedModels={"claude": [HAIKU, SONNET]})) == [("effort_0", OPUS, ("complex", "demanding"))]


def test_a_model_that_only_the_fallback_uses_is_described_as_strong():
    chooser = selector("codex", routing={"codex": {"uncertain": "codex-terra"}})
    assert asked(chooser)[-1] == ("effort_3", "gpt-6.1-terra", ("complex",))


def test_one_request_can_serve_both_tools():
    assert [key for key, _, _ in asked(selector(), selector("codex"))] == [f"effort_{n}" for n in range(6)]


def test_the_request_has_six_choice_questions_that_describe_roles_and_name_no_model():
    questions = questions_for(selector("codex")).as_json()
    assert {key: tuple(question["criteria"]) for key, question in questions.items()} == {
        "taskType": TASK_TYPES,
        "complexity": TIERS,
        "sufficientContext": ("true", "false"),
        **{f"effort_{n}": REASONING for n in range(3)},
    }
    assert {question["type"] for question in questions.values()} == {"choice"}
    assert len({question["instructions"] for question in questions.values()}) == 6
    assert "everyday development, also serving as a strong model" in questions["effort_1"]["instructions"]
    assert "gpt" not in str(questions).lower()
