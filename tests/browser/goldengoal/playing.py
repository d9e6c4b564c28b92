"""Golden Goal as people play it: by looking at the marked squares and tapping them."""

from playwright.sync_api import expect

from tests.live import wait_for

ON_SCREEN = """([x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(document.querySelector(".gg-turned").getScreenCTM());
  return [point.x, point.y];
}"""

PIECES = """(nodes) => nodes.map((node) => {
  const { e, f } = node.transform.baseVal.getItem(0).matrix;
  return "abcdefgh"[Math.round(e / 100 + 3.5)] + Math.round(6.5 - f / 100);
})"""


def spot(device, square, off=(0, 0)):
    """Where a square is on the screen. `off` is in hundredths of a square."""
    x, y = ("abcdefgh".index(square[0]) - 3.5) * 100, (6.5 - int(square[1:])) * 100
    return device.page.evaluate(ON_SCREEN, [x + off[0], y + off[1]])


def tap(device, square, off=(0, 0)):
    device.page.touchscreen.tap(*spot(device, square, off))


def marked(device, *kinds):
    script = "(nodes) => nodes.map((node) => [node.dataset.square, node.dataset.kind])"
    marks = device.find(".gg-mark").evaluate_all(script)
    return sorted(square for square, kind in marks if kind in kinds)


def drawn(device, selector):
    """The squares on which these pieces are drawn."""
    return device.find(f".match {selector}").evaluate_all(PIECES)


def await_turn(device):
    expect(device.find(".gg-mark").first).to_be_attached()


def confirm(device):
    device.press(device.find(".gg-confirm"))


def gap(a, b):
    return abs(ord(a[0]) - ord(b[0])) + abs(int(a[1:]) - int(b[1:]))


def pick(device, team, eager=True):
    """Pick a move, short of confirming it. An eager side goes for goal; the other keeps away."""
    await_turn(device)
    if places := marked(device, "place"):
        return tap(device, places[0])
    if eager and (ball := marked(device, "ball")):
        tap(device, ball[0])
    if goal := marked(device, "goal"):
        return tap(device, goal[0])
    if rests := marked(device, "rest"):
        target = "d12" if (team == "red") == eager else "d1"
        return tap(device, min(rests, key=lambda square: gap(square, target)))
    (ball,) = drawn(device, ".gg-ball")
    best = min if eager else max
    tap(device, best(marked(device, "player", "kicker"), key=lambda square: gap(square, ball)))
    return tap(device, best(marked(device, "run"), key=lambda square: gap(square, ball)))


def play(party, device, eager=True):
    """One choice by taps. Returns the host's view after it."""
    before = party.boss.view()
    pick(device, before["turn"], eager)
    confirm(device)
    return after(party, before)


def after(party, before):
    wait_for(lambda: party.boss.view()["last_move"] != before["last_move"])
    return party.boss.view()
