from tools.fakes import Losses, Request
from tools.fakes.prompt_cache import PromptCache, prefixes

PROMPT = [("tools", 1000), ("one", 10), ("two", 10)]


def test_only_an_unchanged_prefix_on_the_same_model_is_read():
    cache = PromptCache()
    cache.write(prefixes("a", PROMPT)[1], 300)
    assert cache.read(prefixes("a", PROMPT)) == 1010
    assert cache.read(prefixes("b", PROMPT)) == 0
    assert cache.read(prefixes("a", [("other tools", 1000), *PROMPT[1:]])) == 0


def test_a_prefix_lasts_for_its_lifetime_from_its_last_use():
    cache, prompt = PromptCache(), prefixes("a", PROMPT)
    cache.write(prompt[-1], 300)
    for wait, expected in [(299, 1020), (299, 1020), (301, 0)]:
        cache.advance(wait)
        assert cache.read(prompt) == expected


def test_losses_add_up_and_compare_one_by_one():
    def request(**losses):
        return Request("POST", "/", {}, b"", {}, **losses)

    found = Losses.of([request(rejection="no"), request(lost_thinking=2, missed_tokens=900), request()])
    assert found == Losses(rejections=1, lost_thinking=2, cache_misses=1)
    assert Losses.of([]).within(found)
    assert not Losses(0, 3, 0).within(found)
