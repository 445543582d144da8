"""The Daffodil Line's lines in the log."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards.daffodil_line.labels import ABOUT_EVENTS
from deepseam.boards.daffodil_line.words import in_words
from deepseam.boards.wording import RESHUFFLED, Line, Lines, actor
from deepseam.language import N_, _
from deepseam.rules.core import Event
from deepseam.rules.daffodil_line import DaffodilLine, events


def _saying(line: str) -> Line:
    """A line filled in from its event. One about a seat is left out when the game itself did the work."""

    def fill_in(game: DaffodilLine, event: Event, names: Sequence[str]) -> str:
        if event.seat is None and "{name}" in line:
            return ""
        return _(line).format(name=actor(event, names), **in_words(game, event.data))

    return fill_in


def _event(game: DaffodilLine, event: events.EventResolved, names: Sequence[str]) -> str:
    return _("Event! {event}").format(event=_(ABOUT_EVENTS[event.effect]))


BY_EVENT: Lines = {
    events.RoundBegan: _saying(N_("Round {round} began, with {name} first.")),
    events.Hired: _saying(N_("{name} hired the pub labourer for {coal} coal.")),
    events.Placed: _saying(N_("{name} put a labourer on {space}.")),
    events.Moved: _saying(N_("{name} moved a labourer to {space}.")),
    events.Copied: _saying(N_("{name} borrowed the ability of {locomotive}.")),
    events.ExtraActionGiven: _saying(N_("{name} had an extra action.")),
    events.Took: _saying(N_("{name} took {goods}.")),
    events.TookStartMarker: _saying(N_("{name} took the start marker.")),
    events.Converted: _saying(N_("{name} turned {paid} into {goods}.")),
    events.Surveyed: _saying(N_("{name}'s surveyor walked to {station}.")),
    events.Dug: _saying(N_("{name} dug out {amount} rubble near {spot}.")),
    events.Filled: _saying(N_("{name} tipped {amount} rubble into the canal before {spot}.")),
    events.UnitsLost: _saying(N_("{name} could excavate no further.")),
    events.PickedDaffodil: _saying(N_("{name} picked a daffodil.")),
    events.Laid: _saying(N_("{name} laid track towards {spot}.")),
    events.Built: _saying(N_("{name} built at {spot} for {paid}.")),
    events.Claimed: _saying(N_("{name} placed a marker. Points: {points}.")),
    events.Bought: _saying(N_("{name} bought {locomotive} for {paid}.")),
    events.Returned: _saying(N_("{name} returned {locomotive} to the shed.")),
    events.UpkeepPaid: _saying(N_("{name} paid the upkeep of {locomotive}.")),
    events.Signed: _saying(N_("{name} took the contract {contract}.")),
    events.Played: _saying(N_("{name} used the contract {contract}.")),
    events.Slept: _saying(N_("{name} put {contract} to sleep for the round.")),
    events.Kept: _saying(N_("{name} kept the contract {contract}.")),
    events.Discarded: _saying(N_("Discarded: {contracts}.")),
    events.DrewContracts: _saying(N_("{name} drew {contracts}.")),
    events.DrewCubes: _saying(N_("{name} drew from the bag and kept {cubes}.")),
    events.ForecastSet: _saying(N_("{name} chose the next weather. {weather}.")),
    events.Reshuffled: _saying(RESHUFFLED),
    events.WeatherChanged: _saying(N_("{weather}. The excavation rate is {excavation} and the track rate {track}.")),
    events.Refilled: _saying(N_("The yard got {cubes}.")),
    events.EventResolved: _event,
    events.LastRoundSet: _saying(N_("Round {round} is the last.")),
    events.GameOver: _saying(N_("The line is finished.")),
}
