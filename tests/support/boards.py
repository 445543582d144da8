"""What the tests of every board ask of a table and of a manual."""

from msgspec.structs import replace

from deepseam.rules.core import Action
from deepseam.storage.deals import shipped_lesson
from tests.support.player import play_for_mover, sit_down

LONGEST_NOTE = 170


def pieces(player):
    """What the board has laid out, by id."""
    return {piece.id: piece for piece in player.scene.spread.pieces}


def played(player):
    return [str(step.action) for step in player.scene.match.steps]


def taught(manual):
    """The ids of the rules that its passages explain."""
    return {rule for chapter in manual.chapters for passage in chapter.passages for rule in passage.rules.split()}


def play_lesson(game_id, most_gestures=None, *, both_seats=False):
    """Play a lesson's script exactly, with a short note at each of the person's steps, and give back the player.

    The rival's moves are made by gestures too if `both_seats` is set.
    """
    deal = shipped_lesson(game_id)
    match, script = deal.start(), [Action.parse(text) for text in deal.script]
    if both_seats:
        match.seats[1] = replace(match.seats[1], bot=None)
    player = sit_down(match)
    notes = player.scene.board.manual.lessons[0].notes
    while rest := script[len(match.steps) :]:
        assert match.to_move != 0 or len(match.steps) in notes
        if match.to_move == 0 or both_seats:
            gestures = player.follow(rest)
            assert most_gestures is None or gestures <= most_gestures
        else:
            play_for_mover(player.scene, rest[:1])
    assert played(player)[: len(script)] == deal.script and not match.over
    assert max(notes) == len(script) and max(map(len, notes.values())) <= LONGEST_NOTE
    return player
