"""A game as it has been set up so far: its seats, its preset, and the details that were changed."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from deepseam.files.layouts import load_layout, standard_layout
from deepseam.match import Seat
from deepseam.match.reseating import colours_for
from deepseam.rules.core import DeepseamError, Game, Option, Options, OptionValue, SetupError
from deepseam.rules.core.options import COMMON_OPTIONS
from deepseam.rules.core.presets import HEAD_START, PRESET, PRESETS, reseated
from deepseam.rules.registry import game_type
from deepseam.storage.settings import Setup


class SetupDraft:
    def __init__(self, game_id: str, last: Setup) -> None:
        self.rules = game_type(game_id)
        fits = len(last.seats) in self.rules.player_counts
        self.seats = list(last.seats) if fits else [Seat(), Seat(colour="blue", bot="normal")]
        self.layout = last.layout
        self._chosen: Options = dict(last.options)
        """Oldest first. The preset's own options are among them."""
        preset = str(self._chosen.pop(PRESET.key, ""))
        self.preset = preset if preset in PRESETS else str(PRESET.default)

    @property
    def offered(self) -> tuple[Option, ...]:
        return self.rules.options_for(len(self.seats))

    @property
    def options(self) -> Options:
        """The player's choices, as far as they go with each other and with this many players."""
        fitting: Options = {}
        for key, value in reversed(self._chosen.items()):
            if self._allowed(fitting | {key: value}):
                fitting[key] = value
        return fitting

    @property
    def values(self) -> Options:
        return self.rules.resolve_options(len(self.seats), self.options)

    @property
    def customised(self) -> list[str]:
        """The keys of the options that are not as the preset has them."""
        values, plain = self.values, self.rules.resolve_options(len(self.seats), {PRESET.key: self.preset})
        return [option.key for option in self.offered if values[option.key] != plain[option.key]]

    def _allowed(self, options: Options) -> bool:
        try:
            self.rules.resolve_options(len(self.seats), options)
        except SetupError:
            return False
        return True

    def can_choose(self, key: str, value: OptionValue) -> bool:
        return self._allowed({key: value}) or self._allowed(self.options | {key: value})

    def choose(self, key: str, value: OptionValue) -> None:
        """Any earlier choice that it does not go with gives way."""
        self._chosen.pop(key, None)
        self._chosen[key] = value

    def choose_preset(self, preset: str) -> None:
        """Details that no preset speaks of are kept, unless this one was chosen already. Head starts always are."""
        dropped = {key for options in self.rules.presets.values() for key in options}
        if preset == "printed":
            dropped |= {option.key for option in COMMON_OPTIONS}
        if preset == self.preset:
            dropped = {key for key in self._chosen if not key.startswith(HEAD_START)}
        self.preset = preset
        kept = {key: value for key, value in self._chosen.items() if key not in dropped}
        self._chosen = kept | self.rules.presets.get(preset, {})

    def reseat(self, order: Sequence[int]) -> None:
        """Keep these seats, in this order, each with what was chosen for it."""
        self._chosen = reseated(self.offered, self._chosen, order)
        self.seats = [self.seats[seat] for seat in order]

    def seat_company(self, company: Sequence[Seat]) -> None:
        """These sit down instead, if the game has room for them. Whoever sat here before keeps their head start."""
        counts = self.rules.player_counts
        if len(company) not in counts or any(seat.colour not in colours_for(counts[-1]) for seat in company):
            return
        before = [seat.profile or seat for seat in self.seats]
        now = [seat.profile or seat for seat in company]
        order = [before.index(who) if who in before else len(before) + index for index, who in enumerate(now)]
        self._chosen = reseated(self.offered, self._chosen, order)
        self.seats = list(company)

    def game(self) -> Game[Any, Any, Any]:
        """The standard components stand in for unsound ones, whose fault Start names."""
        if self.layout:
            with suppress(DeepseamError):
                return self.rules(load_layout(Path(self.layout), self.rules.id), len(self.seats), self.options)
        return self.rules(standard_layout(self.rules.id), len(self.seats), self.options)

    def to_remember(self) -> Setup:
        return Setup(list(self.seats), self.options | {PRESET.key: self.preset}, self.layout)
