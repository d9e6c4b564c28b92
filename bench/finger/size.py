"""A party of sixty: their scans, and then their match against that of a room of fourteen."""

from collections import Counter
from statistics import mean, stdev

from playwright.sync_api import Browser

from bench.browser.room import SLOWDOWN
from bench.finger import lost_frames, scans
from bench.finger.run import Run, percentile, run

FANS = 46
MOST_TIMES = 1.2
TURNS_BY_SLOWDOWN = {1: 6, 2: 12, SLOWDOWN: 24}


def compare(phones: Browser, tv: Browser, seconds: float, plant: float) -> list[str]:
    """Prints its findings, and gives the reasons for which any taps could not be followed."""
    _report_scans(scans.scan_all(phones))
    small, large = (run(phones, tv, seconds, fans, plant, with_costs=True) for fans in (0, FANS))
    if small.taps and large.taps:
        _report_match(_figures(small), _figures(large))
    print(f"- Cheers taken: {large.cheers[0]} of {large.cheers[1]}")
    for slowdown, turns in lost_frames.by_turns(phones, tv, FANS, TURNS_BY_SLOWDOWN).items():
        _report_frames(slowdown, turns)
    return small.lost + large.lost


def _report_scans(done: scans.Scans) -> None:
    seconds = done.seconds or [float("nan")]
    print(
        f"{scans.PHONES} scans within {scans.WITHIN_SECONDS} s, of {done.files} files each: "
        f"{len(done.seconds)} seated ({done.fans} as fans), {len(done.refusals)} refused "
        f"{dict(Counter(done.refusals)) or ''}\n"
        f"From scan to seat: p50 {seconds[len(seconds) // 2]:.2f} s, longest {seconds[-1]:.2f} s\n",
        flush=True,
    )


def _figures(done: Run) -> dict[str, float]:
    times = {
        f"Finger to pixel, {part}, p{percent} in ms": percentile(done.taps, part, percent)
        for part in ("whole", "added", "host")
        for percent in (50, 95)
    }
    return {"Taps": len(done.taps), **times, **done.costs}


def _report_match(small: dict[str, float], large: dict[str, float]) -> None:
    print(f"| | 14 playing | and {FANS} cheering | times |\n|---|---|---|---|")
    for name, value in large.items():
        before = small.get(name)
        times = f"{value / before:.2f}" if before else ""
        print(f"| {name} | {'' if before is None else f'{before:.1f}'} | {value:.1f} | {times} |")
    added = "Finger to pixel, added, p50 in ms"
    is_met = large[added] <= MOST_TIMES * small[added]
    print(f"\n- Added p50 within {MOST_TIMES} times: {'met' if is_met else 'MISSED'}")


def _report_frames(slowdown: int, turns: lost_frames.Turns) -> None:
    small, large = (mean(each) for each in zip(*turns, strict=True))
    doubt = 2 * stdev(after - before for before, after in turns) / len(turns) ** 0.5
    print(
        f"- Frames lost at 1/{slowdown} speed: {small:.1f}% without fans, {large:.1f}% with them, "
        f"{large - small:+.1f} ± {doubt:.1f} (two standard errors): "
        f"{'no more that can be told' if large - small <= doubt else 'MISSED'}"
    )
