from adapters.fitting import fit
from engine.port import Text

BODY = [Text("title"), Text("old", spare=True), Text("new", spare=True), Text("a long prompt")]


def within(limit):
    return [it.text for it in fit(BODY, lambda body: sum(len(it.text) for it in body) <= limit)]


def test_the_oldest_spare_lines_go_first_and_only_then_is_anything_cut():
    assert within(24) == ["title", "old", "new", "a long prompt"]
    assert within(23) == ["title", "new", "a long prompt"]
    assert within(16) == ["title", "a long pro…"]
    assert within(0) == []
