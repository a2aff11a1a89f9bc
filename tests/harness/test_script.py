import pytest

from tools.fakes.script import Script


@pytest.mark.parametrize(
    ("prompt", "markers"),
    [
        ("mail me@say.example about @decorators", []),
        ("Fix it @tier:complex, please. @confidence:0.5.", [("tier", "complex"), ("confidence", "0.5")]),
        ("@effort:high @effort-confidence:0.2", [("effort", "high"), ("effort-confidence", "0.2")]),
        ("@think about it", [("think", "")]),
        ("@status 500 @http:429:slow_down", [("status", "500"), ("status", "429:slow_down")]),
        ("@shell ls -l @say all done\nmore", [("shell", "ls -l"), ("say", "all done")]),
        ('@tool Agent {"prompt": "go @say inner"}', [("tool", 'Agent {"prompt": "go @say inner"}')]),
        ("@say @think", [("say", ""), ("think", "")]),
        ("@say:", [("say", "")]),
    ],
)
def test_markers(prompt, markers):
    assert list(Script.parse(prompt).markers) == markers
