from bench.chaos.mirror import disagreements
from bench.chaos.run import Plan, run


def test_a_match_of_fourteen_survives_kills_drops_repeats_and_delays():
    record = run(Plan(seed=1, kills=4, drops=40, goals=1))
    assert record.faults == []
    assert record.counts["kills"] >= 4 and record.counts["drops"] >= 40
    assert record.counts["dice"] >= record.counts["matches"] >= 1
    assert record.counts["acknowledged commands repeated"] > 0


def test_the_run_fails_when_storing_is_broken():
    record = run(Plan(seed=1, kills=4, drops=40, goals=1, break_storing=True))
    assert any(fault.startswith("Lost") for fault in record.faults), record.faults


def test_views_may_differ_in_their_clocks_and_in_nothing_else():
    ours = {"clock_ms": 5, "teams": {"red": {"score": 1}}}
    assert disagreements(ours, {**ours, "clock_ms": 4}) == []
    assert disagreements(ours, {**ours, "teams": {"red": {"score": 2}}}) == [
        "view.teams.red.score is 1, not 2"
    ]
