"""The game that docs/adding-a-game.md builds is written into a copy of the app, and played."""

import os
import re
import shutil

from tests.match.support import ROOT, python

PLAYING = """
import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.session import Session
from tests.support.handsets import LANDSCAPE, Holder
from tests.support.player import STYLES, play_whole, sit_down

for level in ("normal", "hard"):
    match = autoplay(deepseam.new_match("last-nugget", 2, 1), [level, "easy"])
    assert match.result.winners == (0,) and match.game.audit(match.state) == []
match.save(SAVE)
assert deepseam.load(SAVE).steps == match.steps

player = sit_down(deepseam.new_match("last-nugget", 2, 1))
player.tap_at(player.where("nugget:0"))
print(player.scene.notice.words)
player.tap("rules")
player.picture()
for style in STYLES:
    print(play_whole("last-nugget", 3, {"short": style == "keys"}, 1, style).result.ending)

match = deepseam.new_match("last-nugget", 2, 1)
session = Session(match)
phones = [Holder(session, 0), Holder(session, 1, LANDSCAPE)]
phones[match.to_move].say("miss", under=["nugget:0"])
print(phones[match.to_move].table.slip.words)
assert all(phones[0].pictures().values())
while not match.over:
    phones[match.to_move].follow(match.legal_actions()[-1:])
print(len(phones[0].table.outcome.scores))
"""


def files_of_the_guide():
    files = {}
    for block in re.findall(r"```(?:python|toml)\n(.*?)```", (ROOT / "docs/adding-a-game.md").read_text("utf-8"), re.S):
        before, *parts = re.split(r"^# (\S+\.(?:py|toml))\n", block, flags=re.M)
        assert not before, "each block begins with its file's path"
        files |= zip(parts[::2], parts[1::2], strict=True)
    return files


def test_the_guides_game_is_played_to_its_end(tmp_path):
    for folder in ("app", "sprites/table", "sprites/figures", "sprites/fonts", "layouts"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for name, source in files_of_the_guide().items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(source.rstrip() + "\n", "utf-8")
    registry = tmp_path / "app/deepseam/rules/registry.py"
    registry.write_text(registry.read_text("utf-8").replace("GAMES = (", 'GAMES = (\n    "last-nugget",'), "utf-8")
    script = f"SAVE = {str(tmp_path / 'game.json')!r}{PLAYING}"
    said = python("-c", script, PYTHONPATH=os.pathsep.join((str(tmp_path / "app"), str(ROOT))))
    assert said.splitlines() == ["You can take 3 at most.", *["LN-2"] * 4, "You can take 3 at most.", "2"]
