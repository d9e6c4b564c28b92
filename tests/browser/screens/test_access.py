"""A remote, a keyboard, a screen reader, an input method, and a room of mixed languages."""

from playwright.sync_api import expect

from hysteri.locales import text
from tests.browser.tools.coaching import kick_off, seat_four, token_of
from tests.browser.tools.party import PHONE

FOCUS = "document.activeElement.getAttribute('aria-label') ?? document.activeElement.innerText"
FOCUSED = "[...document.querySelectorAll('button')].indexOf(document.activeElement)"


def reachable_by_arrows(tv):
    """Every button that some run of arrow keys leads to."""
    tv.page.keyboard.press("ArrowDown")
    found, waiting = set(), [tv.page.evaluate(FOCUSED)]
    while waiting:
        found.add(index := waiting.pop())
        for key in ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"):
            tv.find("button").nth(index).focus()
            tv.page.keyboard.press(key)
            if (now := tv.page.evaluate(FOCUSED)) not in found and now not in waiting:
                waiting.append(now)
    return found


def test_a_remote_reaches_every_control_of_the_tv(party):
    seat_four(party)
    tv = party.tv()
    tv.sees("Quick match")
    assert len(reachable_by_arrows(tv)) == tv.find("button:enabled").count()
    tv.button("More").focus()
    tv.page.keyboard.press("Enter")
    assert len(reachable_by_arrows(tv)) == tv.find(".sheet button:enabled").count()
    tv.page.reload()
    tv.sees("Quick match")
    tv.page.keyboard.press("ArrowDown")
    assert tv.page.evaluate(FOCUS) == "Start"
    tv.page.keyboard.press("Enter")
    tv.in_phase("warmup")
    assert len(reachable_by_arrows(tv)) == tv.find("button:enabled").count()


def test_a_screen_reader_hears_the_match_and_plays_a_token_by_steps(party):
    seats = seat_four(party, red_player=PHONE, red_coach=PHONE)
    player, heard = seats.red_player, seats.red_player.page.get_by_role("log")
    names = kick_off(party)["teams"]["red"]["nation"]["names"]
    expect(heard).to_contain_text("Play is on.")
    for name in ("Shirt 7", "Step up", "Step right"):
        player.button(name).dispatch_event("click")
    expect(heard).to_contain_text(f"7, {names[6]}: column 5, row 6.")
    expect(token_of(player, 7)).to_have_attribute("data-square", "e6")
    card = seats.red_coach.page.get_by_role("img", name="Your card")
    assert all(name in card.get_attribute("aria-label") for name in names[1:])
    seats.red_coach.button("Shoot! Hold").dispatch_event("click")
    party.reaches("last_pass")
    party.skip_to("reveal")
    expect(heard).to_contain_text("Not even close!")


def test_what_a_screen_reader_was_told_does_not_outlast_its_party(party):
    tv = party.tv()
    tv.page.clock.install()
    seat_four(party)
    kick_off(party)
    heard = tv.page.get_by_role("log")
    expect(heard).to_contain_text("Play is on.")
    party.boss.ok("abandon")
    expect(tv.find(".tv-lobby")).to_be_visible()
    tv.page.clock.fast_forward(61_000)
    expect(heard).to_be_empty()


def test_enter_during_composition_submits_nothing(party):
    phone = party.device(locale="ja-JP").open(f"/join/{party.code}")
    phone.find("#name").focus()
    phone.cdp.send(
        "Input.imeSetComposition", {"text": "はな", "selectionStart": 2, "selectionEnd": 2}
    )
    phone.cdp.send("Input.insertText", {"text": "花"})
    # As Safari sends it: after the composition has ended, and known only by its code.
    enter = {"key": "Enter", "code": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
    phone.cdp.send("Input.dispatchKeyEvent", {"type": "keyDown", **enter})
    phone.cdp.send("Input.insertText", {"text": "子"})
    phone.page.keyboard.press("Enter")
    expect(phone.find(".welcome h1")).to_have_text("花子")


def test_each_device_has_its_own_language_and_all_the_same_names(open_room):
    party = open_room(language="ja")
    taiwanese = party.guest("美", locale="zh-TW")
    british = party.guest("Al", locale="en-GB")
    for team in ("red", "blue"):
        party.extra("Coach", team=team, role="coach")
    taiwanese.sees(text("lobby.awaiting", language="zh-Hant"))
    british.menu("Language", "日本語")
    british.sees(text("lobby.awaiting", language="ja"))
    teams = kick_off(party)["teams"]
    for phone, team in ((taiwanese, "red"), (british, "blue")):
        expect(phone.find(".nation p bdi")).to_have_text(teams[team]["nation"]["names"])
        assert not teams[team]["nation"]["name"].isascii()

    # Nothing on the card falls back to a font of the device's.
    british.page.evaluate("document.body.offsetWidth && document.fonts.ready")
    british.next_frame()
    british.cdp.send("DOM.enable")
    british.cdp.send("CSS.enable")
    root = british.cdp.send("DOM.getDocument")["root"]["nodeId"]
    name = british.cdp.send("DOM.querySelector", {"nodeId": root, "selector": ".nation p bdi"})
    fonts = british.cdp.send("CSS.getPlatformFontsForNode", name)["fonts"]
    assert {font["isCustomFont"] for font in fonts} == {True}


def test_reduced_motion_stills_the_tv(party):
    seats = seat_four(party)
    tv = party.tv(reduced_motion="reduce")
    kick_off(party)
    seats.red_player.ok("move", token=2, to="a9")
    seats.red_coach.ok("shoot")
    party.skip_to("reveal")
    expect(tv.find(".burst, .verdict").first).to_be_visible()
    assert tv.page.evaluate("document.getAnimations().length") == 0
