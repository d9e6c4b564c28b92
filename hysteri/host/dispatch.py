"""Takes a command to its handler or to the game, keeping the contract's order of refusals."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from hysteri.core import Command, End, Refusal, Skip, Start
from hysteri.host import claims, commands, computers, controls, guests, people
from hysteri.host.request import Request

HANDLERS: dict[type[Command], Callable[[Request, Any], None]] = {
    commands.Join: people.join,
    commands.AddGuest: guests.add_guest,
    commands.Share: guests.share,
    commands.SetAids: guests.set_aids,
    commands.AddBot: computers.add_bot,
    commands.SetBot: computers.set_bot,
    commands.RemoveBots: computers.remove_bots,
    commands.Place: people.place,
    commands.StandIn: people.stand_in,
    commands.Shuffle: people.shuffle,
    commands.Rename: people.rename,
    commands.Grant: people.grant,
    commands.Leave: people.leave,
    commands.Remove: people.remove,
    commands.Claim: claims.claim,
    commands.AnswerClaim: claims.answer_claim,
    commands.Configure: controls.configure,
    commands.Rematch: controls.rematch,
    commands.ResetEvening: controls.reset_evening,
    commands.Lock: controls.lock,
    commands.Pause: controls.pause,
    commands.Resume: controls.resume,
    Start: controls.start,
    Skip: controls.skip,
    End: controls.end,
}
BEFORE_STALE = ("invalid", "forbidden", "wrong_phase")


def carry_out(request: Request, message: commands.Message) -> None:
    """Change the request's draft, which is to be thrown away if this refuses."""
    handler = HANDLERS.get(type(message.command))
    if handler is None:
        _play(request, message)
    else:
        try:
            handler(request, message.command)
        except Refusal as refusal:
            if refusal.code not in BEFORE_STALE:
                _require_fresh(request, message)
            raise
        _require_fresh(request, message)
    request.party.review()


def _play(request: Request, message: commands.Message) -> None:
    party, command = request.party, message.command
    match = party.match
    table = party.table(match)
    actor = party.actor(request.device, table.people)
    is_its_own = type(command) in match.game.commands
    if is_its_own:
        match.game.check(match.state, actor, command, table)
    if not (actor.people or actor.host):
        raise Refusal("forbidden", "host.join_first")
    if not is_its_own:
        raise Refusal("wrong_phase", "host.other_game")
    request.require_unpaused()
    _require_fresh(request, message)
    match.game.apply(match.state, actor, command, table)


def _require_fresh(request: Request, message: commands.Message) -> None:
    if message.step not in (None, request.party.room.step):
        raise Refusal("stale", "host.stale")
