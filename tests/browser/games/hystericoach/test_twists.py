from playwright.sync_api import expect

from tests.browser.games.hystericoach.test_pad import RUN_PX, swipe
from tests.browser.tools.coaching import kick_off, seat_four
from tests.browser.tools.party import PHONE, TABLET
from tests.live import wait_for

UNDER_THE_POINTER = """() => {
  const top = (img) => img.getBoundingClientRect().top;
  return [...document.querySelectorAll(".wheel img")].sort((a, b) => top(a) - top(b))[0].src;
}"""


def test_the_wheel_stops_on_the_twist_and_the_host_spins_again(open_room):
    party = open_room(twist="wheel", warmup="never")
    tv = party.tv()
    seat_four(party)
    party.boss.ok("start")
    first = party.boss.view()["twist"]
    expect(tv.find(".wheel")).to_be_visible()
    assert tv.page.evaluate(UNDER_THE_POINTER).endswith(f"/{first}.svg")
    party.host.advance(5)
    tv.press("Spin again")
    expect(tv.find(".wheel")).to_be_visible()
    second = party.skip_opening()["twist"]
    assert second != first
    expect(tv.find(f".twist-badge img[src$='/{second}.svg']")).to_be_visible()


def test_a_teams_tablets_are_told_what_a_twist_means_for_those_who_use_them(open_room):
    party = open_room(twist="gale", warmup="never")
    told = {"Red's table": "If a gust moves your shirt", "Red coach's tablet": "After each gust"}
    tablets = {job: party.device(TABLET).open(f"/table/{party.code}") for job in told}
    for job, tablet in tablets.items():
        tablet.press(job)
    wait_for(lambda: len(party.boss.view()["people"]) == 2)
    for role in ("coach", "player"):
        party.extra(f"Blue {role}", team="blue", role=role)
    party.boss.ok("add_guests", names=["Ann", "Cy", "Di"])
    party.boss.ok("start")
    dugout = tablets["Red coach's tablet"]
    dugout.press(dugout.page.get_by_role("button", name="I'm "))
    for job, tablet in tablets.items():
        tablet.sees(told[job])


def test_a_pad_takes_baby_steps_and_dives(open_room):
    party = open_room(twist="baby_steps", warmup="never")
    seats = seat_four(party, red_player=PHONE)
    player = seats.red_player
    kick_off(party)
    player.in_phase("play")
    player.press("Eyes up")
    expect(player.find(".glass")).to_be_visible()
    swipe(player, 0, -1, RUN_PX)
    wait_for(lambda: party.boss.view()["teams"]["red"]["tokens"]["2"] == "b3")

    party.boss.ok("abandon")
    party.boss.ok("configure", settings={"twist": "dive"})
    kick_off(party)
    party.boss.ok("foul", team="red")
    party.skip_to("dive")
    player.press(player.find(".dive-prompt button").last)
    party.reaches("roll")
    seats.blue_player.ok("roll")
    assert party.boss.view()["last_shot"]["dive"]["face"] == 5


def test_between_a_programmes_matches_a_twist_that_cannot_apply_is_barred(party):
    tv = party.tv()
    for number in range(6):
        party.extra(f"Guest {number}")
    party.boss.ok("programme", kind="cup", teams=3)
    tv.press("Changes")
    tv.press("Twist")
    # Each team has one player, so there is nobody to trade shirts with.
    expect(tv.find("[data-twist=transfers]")).to_be_disabled()
    expect(tv.find("[data-twist=dive]")).to_be_enabled()
