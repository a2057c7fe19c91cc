"""The one mechanism, on a clock that moves only with the work and the rests."""

import pytest

from games.services import fair_share


class Processor:
    def __init__(self):
        self.busy = self.rested = 0

    def thread_time(self):
        return self.busy

    def monotonic(self):
        return self.busy + self.rested

    def rest(self, seconds):
        self.rested += seconds

    def work_through(self, queue, meanwhile=lambda done: None):
        """Each item is its cost in seconds. Gives the payers in the order in which they were served."""
        done = []
        for item in fair_share.in_turn("work", lambda: [(each[0], each) for each in queue]):
            queue.remove(item)
            self.busy += item[1]
            done.append(item[0])
            meanwhile(done)
        return "".join(done)


@pytest.fixture
def processor(monkeypatch, settings):
    processor, settings.QUANTUM_PROCESSOR_ALLOWANCE = Processor(), 3
    monkeypatch.setattr(fair_share, "time", processor)
    monkeypatch.setattr(fair_share, "sleep_unless_woken", processor.rest)
    monkeypatch.setattr(fair_share, "_usages", {})
    return processor


def test_payers_take_turns(processor):
    assert processor.work_through([("a", 0.1)] * 4 + [("b", 0.1)] * 2 + [("c", 0.1)]) == "abcabaa"


def test_excess_goes_last(processor):
    assert processor.work_through([("a", 4)] * 3 + [("b", 0.1)] * 3) == "abbbaa"


def test_a_newcomer_is_next(processor):
    queue = [("a", 1)] * 9

    def b_comes(done):
        if len(done) == 5:
            queue.append(("b", 0.1))

    assert processor.work_through(queue, b_comes) == "aaaaabaaaa"


def test_someone_alone_has_the_whole_processor(processor):
    processor.work_through([("a", 1)] * 20)
    assert processor.rested == 0


@pytest.mark.parametrize("greedy", ["a", "acdefgh"])
def test_all_excess_together_gets_a_fifth_of_it_while_anyone_else_is_about(processor, greedy):
    processor.work_through([(payer, 10) for payer in greedy])
    processor.work_through([("b", 0.01)])
    processor.busy, processor.rested = 0, processor.monotonic()
    began = processor.monotonic()
    processor.work_through([(payer, 0.1) for payer in greedy] * 100)
    assert processor.busy / (processor.monotonic() - began) == pytest.approx(0.2, abs=0.02)


def test_excess_is_forgotten(processor):
    processor.work_through([("b", 0.1), ("a", 5)])
    processor.rest(150)
    before = processor.rested
    assert processor.work_through([("a", 0.1)] * 2 + [("b", 0.1)] * 2) == "abab"
    assert processor.rested == before


def test_work_that_fails_is_charged_to_nobody_afterwards(processor):
    def fail(done):
        assert fair_share.player_at_work() == fair_share.player(1)
        raise KeyError

    with pytest.raises(KeyError):
        processor.work_through([(fair_share.player(1), 1)], fail)
    assert fair_share.player_at_work() == ""
