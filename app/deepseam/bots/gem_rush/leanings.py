"""What `hard` makes of each thing that it notes, in points. The figures were tuned on games against `normal`."""

from msgspec import Struct


class Leanings(Struct, frozen=True):
    a_step_left: float = -0.19
    best_build: float = 0.31
    best_build_at_risk: float = 0.02
    build: float = 0.16
    cards: float = 0.09
    cards_to_build_on: float = 0.2
    discarding: float = 0.16
    door_denied: float = 0.06
    doors: float = -0.03
    dust: float = 0.39
    echo: float = 0.06
    ends: float = 1.02
    ends_under_threat: float = -0.05
    free_sides: float = -0.09
    full_hand: float = 0.09
    full_hand_used: float = 0.04
    going_back: float = 0.27
    good_build: float = 0.17
    kinds: float = 0.17
    last_cards: float = 0.1
    last_cards_to_build_on: float = 0.12
    last_points: float = 0.51
    lay_door_for_rivals: float = -0.18
    lay_door_worth: float = -0.02
    lay_doors: float = -0.03
    most_points: float = 0.09
    named: float = 0.51
    one_short_by_warp: float = 0.11
    orichalcum: float = 0.4
    picking: float = 0.48
    reaches_the_target: float = 0.09
    rivals_near: float = -0.12
    room: float = -0.14
    room_and_space: float = 0.06
    second_build: float = 0.17
    second_door: float = 0.39
    short_and_idle: float = 0.22
    spare_cards: float = -0.12
    steps_left: float = 0.12
    two_gems_short: float = 0.03
    warpstone: float = 0.26
