"""Random play for each game, decided from the devices' views alone."""

from contextlib import closing

from tests.host.harness import Host


def hystericoach_turn(host, rng):
    phase = host.tv.view["phase"]
    devices = rng.choice([host.red, host.blue])
    coach = next(device for device in devices if device.view["you"]["role"] == "coach")
    luck = rng.random()
    if phase == "play" and luck < 0.3:
        yield from form_up(devices, coach.view)
        yield coach, "shoot", {}
    elif phase == "play" and luck < 0.4:
        yield coach, "shoot", {}
    elif phase == "play" and luck < 0.5:
        yield host.laptop, "foul", {"team": rng.choice(["red", "blue"])}
    elif phase == "roll":
        yield next(d for d in host.red + host.blue if d.view["you"]["may_roll"]), "roll", {}
    else:
        yield noise(host, rng)


def noise(host, rng):
    """Something that anyone might send at any moment, rightly or not."""
    square = f"{rng.choice('abcdefg')}{rng.randint(1, 10)}"
    kind, fields = rng.choice(
        [
            ("move", {"token": rng.randint(1, 7), "to": square}),
            ("take_ball", {"token": rng.randint(1, 7)}),
            ("choose", {"option": square}),
            ("roll", {}),
            ("skip", {}),
            ("appeal", {}),
        ]
    )
    return rng.choice([*host.red, *host.blue, host.laptop, host.tv]), kind, fields


def form_up(devices, coach_view):
    team, card = coach_view["you"]["team"], coach_view["card"]
    squares = [f"{file}{rank}" for file in "abcdefg" for rank in range(1, 11)]

    def by_holder(kind, token, **fields):
        holder = next(device for device in devices if int(token) in device.view["you"]["tokens"])
        return holder, kind, {"token": int(token), **fields}

    for token, square in card["squares"].items():
        tokens = devices[0].view["teams"][team]["tokens"]
        for other in [t for t in tokens if tokens[t] == square and t != token]:
            spare = next(
                s for s in squares if s not in {*tokens.values(), *card["squares"].values()}
            )
            yield by_holder("move", other, to=spare)
        yield by_holder("move", token, to=square)
    yield by_holder("take_ball", card["order"][-1])


def goldengoal_turn(host, rng):
    movers = [device for device in host.red + host.blue if device.view["options"]]
    if not movers or rng.random() < 0.1:
        yield noise(host, rng)
    else:
        options = movers[0].view["options"]
        goals, kicks = ([o for o in options if mark in o] for mark in (":goal", ":"))
        yield movers[0], "choose", {"option": rng.choice(goals or kicks or options)}


def seat_pair(host):
    host.red, host.blue = [host.join("Ann", team="red")], [host.join("Bo", team="blue")]


# For each game: settings for a short match, how to seat it, and how to take a turn.
SCRIPTS = {
    "hystericoach": ({"goals": None, "minutes": 0.2}, Host.seat_teams, hystericoach_turn),
    "goldengoal": ({"format": "first_to_three"}, seat_pair, goldengoal_turn),
}
# The phases that every playout must pass through, besides lobby, play and over.
PHASES = {
    "hystericoach": {"lineup", "countdown", "last_pass", "reveal", "roll", "result", "foul"},
    "goldengoal": {"setup", "kickoff", "goal", "restart"},
}


def seated(folder, game, seed):
    settings, seat, _ = SCRIPTS[game]
    host = Host(folder, game, settings, seed=seed)
    seat(host)
    return closing(host)


def playout(host, rng, most_turns=3000):
    """Yield (device, type, fields) for the caller to send, from the lobby to the end."""
    yield host.laptop, "start", {}
    for _ in range(most_turns):
        if host.tv.view["phase"] == "over":
            return
        yield from SCRIPTS[host.tv.view["game"]][2](host, rng)
        host.wait(rng.choice([0, 0.3, 1.5]))
    raise AssertionError(f"no end in sight, in {host.tv.view['phase']}")
