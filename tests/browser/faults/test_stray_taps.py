"""Real taps that were not meant: the second of two, and one on what has only just come up."""

import pytest
from playwright.sync_api import expect

from tests.browser.tools import fingers, goldengoal
from tests.browser.tools.coaching import seat_four
from tests.browser.tools.party import PHONE, TABLET
from tests.browser.tools.taps import tapper
from tests.live import wait_for

COUNT_CLICKS = """() => {
  window.clicks = 0;
  document.getElementById("app").addEventListener("click", window.count ??= () => clicks++, true);
}"""


@pytest.mark.parametrize("lagging", [False, True])
def test_a_double_tap_starts_skips_readies_and_whistles_once(party, lagging):
    party.boss.ok("configure", settings={"warmup": "always"})
    coach, tv = party.guest("Cora", **party.line()), party.tv(**party.line())
    referee = party.guest("Rita", TABLET, page="referee", **party.line())
    party.fill_teams()
    party.boss.ok("grant", person=party.person("Cora")["id"])

    def double_tap(device, name, answered):
        """The second tap follows the answer or, with lag, comes before the host has heard."""
        expect(device.button(name)).to_be_enabled()
        device.page.evaluate(COUNT_CLICKS)
        tap = tapper(device, name)
        if lagging:
            device.line.stall()
        tap(after_ms=0)
        if not lagging:
            device.sees(answered)
        tap(after_ms=120)
        device.line.mend()
        device.sees(answered)
        assert device.page.evaluate("clicks") == 1, name
        return party.boss.view()

    assert double_tap(coach, "Start", "Ready")["warmup"]["red"]["step"] == "places"
    assert double_tap(tv, "Skip warm-up", "Skip intro")["opening"]
    assert double_tap(tv, "Skip intro", "Kick off now")["phase"] == "lineup"
    assert double_tap(coach, "Ready", "Waiting for the other coach")["teams"]["red"]["ready"]
    party.skip_to("play")
    assert double_tap(referee, "Foul by Red", "Just a warning")["phase"] == "foul"


def test_a_finger_that_lifts_from_shoot_does_not_press_what_has_taken_its_place(open_room):
    party = open_room(warmup="always")
    coach = seat_four(party, red_coach=PHONE).red_coach
    party.boss.ok("grant", person=party.person("Red coach")["id"])
    party.boss.ok("start")
    while party.boss.view()["warmup"]["red"]["step"] != "shoot":
        party.host.advance(1)

    # Skip comes up on the page's own clock, to which this press is put back.
    shoot = "footer > .hold"
    expect(coach.find(shoot)).to_be_enabled()
    coach.page.evaluate("Object.assign(finger, {ahead: 0, hurried: true})")
    coach.page.evaluate(COUNT_CLICKS)
    fingers.hold(coach, shoot, lambda: expect(coach.find(shoot)).to_have_count(0))
    coach.next_frame()
    assert coach.page.evaluate("clicks") == 0 and party.boss.view()["phase"] == "warmup"


def test_a_counter_counts_both_taps(party):
    phone = party.guest("Pia")
    phone.menu("Sound")
    lit = phone.find(".volume .lit")
    before = lit.count()
    tap = tapper(phone, "Quieter")
    tap(after_ms=0)
    tap(after_ms=120)
    expect(lit).to_have_count(before - 2)


def test_an_offer_of_a_draw_takes_no_tap_meant_for_the_move(open_room):
    party = open_room("goldengoal")
    phone, blue = goldengoal.against_a_socket(party)
    if party.boss.view()["turn"] == "blue":
        blue.ok("line_up")
    goldengoal.pick(phone, "red")
    kick_x, _ = phone.centre(".gg-confirm")
    tap = tapper(phone, phone.find(".gg-confirm"))
    blue.ok("offer_draw")
    phone.sees("Tom offers a draw")
    away = {
        name: abs(phone.centre(phone.button(name))[0] - kick_x) for name in ("Accept", "Play on")
    }
    assert away["Play on"] < away["Accept"]

    # The offer came up on the page's own clock, to which these taps are put back.
    phone.page.evaluate(COUNT_CLICKS)
    phone.page.evaluate("finger.ahead = 0")
    tap(after_ms=100)
    assert phone.page.evaluate("clicks") == 0
    phone.press("Play on")
    wait_for(lambda: party.boss.view()["draw_offer"] is None)
    assert party.boss.view()["phase"] != "over"
