"""A match in each engine, over plain HTTP by a name that is not localhost."""

import os
from contextlib import closing
from pathlib import Path

import pytest

from tests.browser.tools import coaching, drivers
from tests.browser.tools.drivers import Window
from tests.browser.tools.faults import FaultyParty
from tests.browser.tools.line import Line
from tests.browser.tools.party import FINISH_ANIMATIONS, OVERFLOWING_AT_REST, PHONE, TV
from tests.live import wait_for

# While it can, a shaken iPhone offers to.
CAN_UNDO = "() => document.queryCommandEnabled('undo')"
SPOTS = [(x, y) for y in range(-450, 451, 100) for x in range(-300, 301, 100)]


def inspect(window, name):
    spills = window.run(OVERFLOWING_AT_REST)
    if folder := os.environ.get("HYSTERI_SCREENSHOTS"):
        window.photograph(Path(folder, f"{window.driver.name}-{name}.png"))
    assert spills == [], name
    assert window.run("() => [isSecureContext, window.thrown ?? null]") == [False, None]


def join(driver, url, name):
    window = Window(driver, url, PHONE)
    window.find("#name").clear()
    window.find("#name").send_keys(name)
    assert window.run(CAN_UNDO)
    inspect(window, "door")
    window.press("Join")
    window.find(".phone-lobby")
    assert not window.run(CAN_UNDO)
    return window


def form_up(coach, player):
    """Read the coach's card, then tap each shirt to its square, and drag the last one."""
    coach.find(".card-layer .mark")
    card = {token: (-x, -y) for token, x, y in coach.run(coaching.CARD)}

    def standing():
        return {token: (x, y) for token, x, y in player.run(coaching.STANDING)}

    def send(token, spot, drag=False):
        if drag:
            player.run(FINISH_ANIMATIONS)
        else:
            player.press(f"Shirt {token}")
        way = [standing()[token], spot] if drag else [spot]
        player.point(*(player.run(coaching.ON_SCREEN, each) for each in way))
        player.until(lambda _: standing()[token] == spot, f"{token} to {spot}")

    player.find("[data-phase=play]")
    shooter = list(card)[-1]
    for token, spot in card.items():
        now = standing()
        for blocker in (other for other, at in now.items() if at == spot and other != token):
            send(blocker, next(s for s in SPOTS if s not in {*now.values(), *card.values()}))
        send(token, spot, drag=token == shooter)
    player.press(f"Take the ball with {shooter}")


def take_shot(party, roll):
    party.reaches("last_pass")
    party.host.advance(2)
    assert party.boss.view()["last_shot"]["right"]
    party.skip_to("roll")
    roll()
    party.reaches("result")
    return party.skip_to("play", "over")["phase"]


@pytest.mark.parametrize("launch", [drivers.firefox, drivers.webkit], ids=["firefox", "webkit"])
def test_a_match_with_websockets_blocked_and_then_open(host, launch):
    with (
        closing(FaultyParty(None, host, goals=1)) as party,
        closing(Line(host.port, websockets=False)) as line,
        launch(line) as driver,
    ):
        tv = Window(driver, f"{party.origin}/tv/{party.code}#host={party.host_key}", TV)
        # Each kind of page has a key of its own, so one browser can hold both seats.
        coach = join(driver, f"{party.origin}/referee/{party.code}", "Cora")
        player = join(driver, f"{party.origin}/join/{party.code}", "Pia")
        party.fill_teams()
        tv.sees("Boris")
        inspect(tv, "tv-lobby")
        inspect(player, "lobby")
        tv.press("Start")
        party.skip_to("play")

        def roll():
            player.find(".roll")
            inspect(tv, "tv-roll")
            player.point(player.centre(".roll"))

        phase = "play"
        while phase == "play":
            form_up(coach, player)
            for name, window in (("tv", tv), ("player", player), ("coach", coach)):
                inspect(window, name)
            coach.point(coach.centre("footer > .hold"), hold_s=1.5)
            phase = take_shot(party, roll)
        tv.sees("Red wins!")
        player.sees("You win!")
        inspect(tv, "tv-over")

        refused, line.websockets = line.upgrades, True
        assert refused >= 3
        player.driver.refresh()
        wait_for(lambda: line.upgrades > refused)
        tv.press("Play again")
        player.find(".phone-lobby")


def test_a_match_in_chromium_with_websockets_blocked(open_room):
    party = open_room(kind=FaultyParty, goals=1)
    blocked = party.line(websockets=False)
    tv = party.tv(**blocked)
    coach, player = party.guest("Cora", **blocked), party.guest("Pia", **blocked)
    party.kick_off()
    phase = "play"
    while phase == "play":
        coaching.take_ball(player, coaching.form_up(coach, player))
        coaching.shoot(coach)
        phase = take_shot(party, lambda: player.press(player.find(".roll")))
    tv.sees("Red wins!")
    assert not player.page.evaluate("isSecureContext")
    assert player.line.upgrades >= 3
