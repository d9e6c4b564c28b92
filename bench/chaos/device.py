# mypy: allow-untyped-calls
"""One device on a bad line. It sends each command until it has an answer."""

from __future__ import annotations

import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from bench.chaos.mirror import Mirror, disagreements
from bench.chaos.people import Shouts, as_member, with_own_team
from bench.chaos.record import Record
from hysteri.core import Json
from tests.live import GONE, Client, Refused, wait_for

THINKING_SECONDS = 0.06
# Long enough to count as away, so that tokens are lent or the match waits.
LONG_ABSENCE_SECONDS = 7
# A podium comes at the same step as full time, so a late `programme` would not be stale there.
NEVER_DELAYED = ("join", "leave", "remove", "programme")


@dataclass
class Scene:
    """What all the devices share."""

    port: int
    code: str
    record: Record
    restarts: int = 0
    # Held from a kill until the reopened room has been looked at.
    audit: threading.Lock = field(default_factory=threading.Lock)
    shouts: Shouts = field(default_factory=dict)


class Device:
    def __init__(self, scene: Scene, name: str, rng: Random, key: str | None = None) -> None:
        self.scene, self.record, self.name, self.rng, self.key = scene, scene.record, name, rng, key
        self.agreed_on_match = 0
        self.person: str | None = None
        self.unanswered: Json | None = None
        self._done: list[Json] = []
        self._delayed: list[tuple[float, Json]] = []
        self._step = 0

    def wish(self, view: Json) -> Json | None:
        return None

    def arrived(self, view: Json, restarts: int) -> None:
        """Look at the first view of a connection, begun after so many restarts."""

    def refused_entry(self, refusal: Refused) -> None:
        # Dead polling connections count as open tabs until the host has noticed.
        if refusal.error["code"] != "full":
            self.record.fault(f"Lost: {self.name} was refused, {refusal.error}")

    def live(self) -> None:
        while not self.record.faults and (self.unanswered or not self.record.finished.is_set()):
            try:
                self._visit()
            except GONE:
                time.sleep(0.15)
            except Refused as refusal:
                self.refused_entry(refusal)
                time.sleep(0.2)
            except Exception:  # noqa: BLE001
                self.record.fault(f"{self.name}: {traceback.format_exc()}")

    def _visit(self) -> None:
        restarts = self.scene.restarts
        transport = "polling" if self.rng.random() < 0.2 else "websocket"
        client = Client(self.scene.port, {"room": self.scene.code, "key": self.key}, transport)
        try:
            mirror = Mirror(_sync(client), client.pushes)
            with self.scene.audit:
                self.arrived(mirror.view, restarts)
            while self._act(client, mirror):
                if self.record.finished.wait(self.rng.uniform(0, 2 * THINKING_SECONDS)):
                    return
            self.record.count("drops")
        finally:
            client.cut()
        is_long = self.rng.random() < 0.02
        self.record.finished.wait(LONG_ABSENCE_SECONDS if is_long else self.rng.uniform(0, 0.2))

    def _act(self, client: Client, mirror: Mirror) -> bool:
        """Do one thing. False drops the line."""
        if not client.connected:
            raise ConnectionError
        mirror.catch_up()
        view, luck = mirror.view, self.rng.random()
        self._witness(view)
        if self.unanswered:
            self.record.count("commands sent again for want of an answer")
            return self._send(client, mirror, self.unanswered)
        if luck < 0.02 or (view["phase"] == "over" and self.agreed_on_match < view["match_number"]):
            self._compare(client, mirror)
        elif luck < 0.06:
            return False
        elif luck < 0.09 and self._done:
            self._repeat(client, self.rng.choice(self._done[-20:]))
        elif command := self._next_command(view):
            return self._send(client, mirror, command)
        return True

    def _next_command(self, view: Json) -> Json | None:
        if self._delayed and self._delayed[0][0] <= time.monotonic():
            self.record.count("commands delayed")
            return self._delayed.pop(0)[1]
        if not (wish := self.wish(view)):
            return None
        command = {"id": f"{self.rng.getrandbits(128):x}", **wish}
        if wish["type"] not in NEVER_DELAYED and self.rng.random() < 0.1:
            self._delayed.append((time.monotonic() + self.rng.uniform(0, 3), command))
            return None
        return command

    def _send(self, client: Client, mirror: Mirror, command: Json) -> bool:
        self.unanswered = command
        self.record.promises.sent(command, with_own_team(mirror.view))
        number = client.emit(command)
        self.record.command_sent.set()
        if self.rng.random() < 0.1:
            self.record.count("drops with a command unanswered")
            return False
        answer = client.answer(number)
        mirror.catch_up()
        self._witness(mirror.view)
        self.record.promises.answered(command, answer["ok"], mirror.view["match_number"])
        if answer["ok"]:
            self.record.acknowledged(self.key, command)
            self._done.append(command)
            self.accepted(command, answer)
        else:
            self.record.count(f"commands refused as {answer['error']['code']}")
            if answer["error"]["code"] in ("invalid", "storage", "not_found"):
                self.record.fault(f"{self.name} sent {command} and got {answer}")
        self.unanswered = None
        return bool(command["type"] != "leave")

    def accepted(self, command: Json, answer: Json) -> None:
        pass

    def _repeat(self, client: Client, command: Json) -> None:
        answer = client.call(command)
        self.record.count("acknowledged commands repeated")
        if not answer["ok"] or answer.get("key", self.key) != self.key:
            self.record.fault(f"Forgotten: {self.name} repeated {command} and got {answer}")

    def _witness(self, view: Json) -> None:
        if view["step"] < self._step:
            self.record.fault(f"Lost: {self.name} saw step {view['step']} after {self._step}")
        self._step = view["step"]
        self.record.witness(view)

    def _compare(self, client: Client, mirror: Mirror) -> None:
        truth = _sync(client)["view"]

        def is_level() -> bool:
            mirror.catch_up(truth)
            return mirror.is_level_with(truth) or not client.connected

        _await(is_level)
        if not client.connected:
            return
        for line in disagreements(mirror.view, truth):
            self.record.fault(f"Disagreement: for {self.name}, {line}")
        self.record.count("views compared with the host's")
        if any(person["away"] for person in truth["people"]):
            self.record.count("views compared while someone was away")
        if truth["phase"] == "over":
            self.agreed_on_match = truth["match_number"]


def _sync(client: Client) -> Json:
    """A guest who has just been removed is refused here, as they would be at the door."""
    answer: Json = client.command("sync")
    if not answer["ok"]:
        assert answer["error"]["key"] == "host.unknown_key", answer
        raise Refused(answer["error"])
    return answer


def _await(condition: Callable[[], bool]) -> None:
    try:
        wait_for(condition)
    except TimeoutError as error:  # an OSError, which would pass for a dropped line
        raise LookupError("a push never came, or the own keys are wrong") from error


class Guest(Device):
    """Also renames itself now and then: a lost or doubled command then shows in the view."""

    def __init__(self, scene: Scene, name: str, rng: Random, team: str | None, role: str) -> None:
        super().__init__(scene, name, rng)
        self._join = {"type": "join", "name": name, "team": team, "role": role}
        self._shown_name = name

    def wish(self, view: Json) -> Json | None:
        if not self.key:
            return self._join
        if not view["you"]:
            return None
        if self.rng.random() < 0.02:
            return {"type": "rename", "name": f"{self.name} {self.rng.randrange(10**6)}"}
        return as_member(view, self.scene.shouts, self.rng)

    def accepted(self, command: Json, answer: Json) -> None:
        self._shown_name = command.get("name", self._shown_name)
        if command["type"] == "join":
            self.key, self.person = answer["key"], answer["person"]

    def arrived(self, view: Json, restarts: int) -> None:
        names = {person["id"]: person["name"] for person in view["people"]}
        possible = self._shown_name, (self.unanswered or {}).get("name", "")
        if self.person and (name := names.get(self.person)) not in possible:
            self.record.fault(f"Lost or doubled: {self._shown_name} came back as {name}")
