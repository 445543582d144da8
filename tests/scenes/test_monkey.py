"""Seeded monkeys press, drag, type and resize at any instant, and the table must stay true throughout."""

import random
from itertools import cycle
from unittest import mock

import pygame
import pytest
from msgspec.structs import replace
from pygame import Vector2

import deepseam
from deepseam.boards.things import CardBack, HandOf
from deepseam.bots.autoplay import autoplay
from deepseam.rules.registry import GAMES
from deepseam.scenes.play.lesson import LessonScene
from deepseam.scenes.play.replay import ReplayScene
from deepseam.scenes.play.scene import PlayScene
from deepseam.session import Session
from deepseam.storage.deals import shipped_lesson
from deepseam.table.model.pieces import hand
from deepseam.table.render.painter import Painter
from tests.scenes.test_whole_games import on_table
from tests.support.player import STYLES, Player, open_app

SIZES = (640, 360), (700, 360), (600, 420)
KEYS = "tab", "return", "return", "space", "left", "up", "escape", "u", "u", "h", "h", "r", "i", "0", "equals", "l"
WAYS_OUT = {"leave", "play-on", "settings", "results"}
DRAWN = 0.25
"""The share of frames that are drawn."""


def differences(one, other):
    unlike = pygame.mask.from_threshold(one, 0, (4, 4, 4), other)
    unlike.invert()
    return unlike.get_bounding_rects()


class Monkey(Player):
    def __init__(self, game_id, kind, seed):
        """`kind` is play, lesson or replay."""
        self.chance = chance = random.Random(f"{game_id} {kind} {seed}")
        app = open_app(
            SIZES[0],
            hands=chance.choice(("open", "tap", "cover")),
            table_mode=chance.random() < 0.4,
            reduced_motion=chance.random() < 0.2,
        )
        if kind == "lesson":
            app.push(LessonScene(app, shipped_lesson(game_id)))
        else:
            players, options, _seed = chance.choice(on_table(game_id).GAMES)
            match = deepseam.new_match(game_id, players, seed, options | {"forgiving_undo": chance.random() < 0.5})
            autoplay(match, ["easy"] * players, chance.choice((0, 20, 60)) if kind == "play" else 80)
            match.seats = [replace(seat, bot=chance.choice((None, None, "easy"))) for seat in match.seats]
            app.push(PlayScene(app, Session(match, app.thinker)) if kind == "play" else ReplayScene(app, match))
        super().__init__(app)
        self.down = {}
        """Where each pointer that is down is. The mouse is None."""
        self.hinted = None
        """The last hint given with a hand on show."""
        self.deeds = {
            self.peek: 1,
            self.take_a_hint: 2,
            self.move: 10,
            self.press: 4,
            self.slide: 4,
            self.release: 5,
            self.type: 4,
            self.linger: 4,
            self.hover: 1,
            self.upset: 1,
        }

    def run(self, deeds):
        for count in range(1, deeds + 1):
            self.chance.choices([*self.deeds], [*self.deeds.values()])[0]()
            if self.app.scene is self.scene:
                self.check_frame()
            elif self.chance.random() < 0.5:
                self.come_back()
            if self.chance.random() < DRAWN:
                self.app.draw()
            if count % 10 == 5:
                self.check_patches()
            if count % 40 == 0:
                self.check_at_rest()

    def come_back(self):
        if "show" in self.table.animator.actors:
            self.tap_at(self.where("show"))
        while self.app.scene is not self.scene:
            self.app.pop()

    def somewhere(self):
        """Mostly on what can be used, else on any piece or anywhere."""
        table, chance = self.table, self.chance
        targets = [name for carry in table.gestures.carried for name in table.hits.targets(carry.actor.piece.id)]
        names = chance.choice((targets or [*table.hits.usable(table.selected)],) * 2 + ([*table.animator.actors], []))
        names = [name for name in names if name in table.animator.actors]
        return self.where(chance.choice(names)) if names else Vector2([chance.uniform(0, n) for n in self.app.size])

    def post(self, kind, at, finger=None, seconds=1 / 60):
        self.bar_the_ways_out()
        self.down[finger] = at
        if kind == "up":
            del self.down[finger]
        super().post(kind, at, finger, seconds)

    def bar_the_ways_out(self):
        if not (self.app.scene is self.scene and self.scene.match.over and isinstance(self.scene, PlayScene)):
            for name in WAYS_OUT:
                self.table.hits.controls.pop(name, None)
        if self.app.scene is not self.scene and "resume" not in self.table.animator.actors:
            self.table.hits.controls = {name: each for name, each in self.table.hits.controls.items() if name == "show"}

    def move(self):
        """A move on offer, made in haste, or else a look at the hand."""
        if self.app.scene is not self.scene:
            return
        moves, actors = self.scene.offered(), self.table.animator.actors
        move, finger = self.chance.choice(moves) if moves else None, self.chance.choice((None, 7))
        shy = self.scene.match.to_move not in self.scene.sight.hands and self.chance.random() < 0.3
        names = (move.pick, move.to or move.pick) if move and not shy else (f"packet:{self.scene.match.to_move}",) * 2
        if all(name in actors for name in names) and finger not in self.down:
            start, end = map(self.where, names)
            if self.chance.random() < 0.7:
                self.pause()
            for kind, at in (("down", start), ("move", start.lerp(end, 0.5)), ("move", end), ("up", end)):
                self.post(kind, at, finger)

    def press(self):
        if (finger := self.chance.choice((None, 1, 2, 3))) not in self.down:
            self.post("down", at := self.somewhere(), finger)
            if self.chance.random() < 0.4:
                self.post("up", at, finger)

    def peek(self):
        name = f"packet:{self.chance.randrange(self.scene.match.players)}"
        if name in self.table.animator.actors and 4 not in self.down:
            self.post("down", self.where(name), 4)
            self.wait(0.3)

    def take_a_hint(self):
        """The ghost hand shows a move on offer, or the hand to be opened."""
        scene = self.scene
        if self.app.scene is scene and (control := self.table.hits.controls.get("hint")):
            self.table.work(control)
            ghost = self.table.animator.extras["~hand"].motion
            assert ghost.start.piece.id in self.table.hits.usable(None) and "{" not in scene.notice.words
            self.hinted = scene.notice if scene.match.to_move in scene.sight.hands else None

    def slide(self):
        if self.down:
            self.post("move", self.somewhere(), self.chance.choice([*self.down]))

    def release(self):
        if self.down:
            finger = self.chance.choice([*self.down])
            self.post("up", self.down[finger], finger)

    def type(self):
        name = self.chance.choice(KEYS)
        self.bar_the_ways_out()
        if name != "escape" or not isinstance(self.scene, ReplayScene):
            self.key(name)

    def linger(self):
        self.wait(self.chance.choice((0.1, 0.3, 0.8)))

    def hover(self):
        self.wheel(self.somewhere(), self.chance.choice((0, 0, 1, -1)))
        self.linger()

    def upset(self):
        """The window, the settings or a seat changes."""
        app, chance, scene = self.app, self.chance, self.scene
        match chance.randrange(5):
            case 0:
                app.resize(chance.choice(SIZES))
            case 1:
                self.lose_the_pointers()
            case 2:
                app.routes.settings()
                changes = {"language": ("en", "de"), "table_mode": (True, False), "hands": ("open", "tap", "cover")}
                key = chance.choice([*changes])
                app.apply(replace(app.settings, **{key: chance.choice(changes[key])}))
                app.pop()
            case _ if isinstance(scene, PlayScene):
                seat = chance.randrange(scene.match.players)
                scene.session.change_seat(
                    seat, replace(scene.match.seats[seat], bot=chance.choice((None, None, "easy")))
                )

    def lose_the_pointers(self):
        self.down.clear()
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
        self.app.step(draw=False)

    def check_frame(self):
        """Nothing is held or peeked at without a pointer, and nothing speaks of a hand that is put away."""
        scene, table = self.scene, self.table
        animator, contacts = table.animator, table.gestures.contacts.values()
        assert not self.app.messages and len(contacts) <= len(self.down)
        carried = {carry.actor.piece.id for carry in table.gestures.carried}
        assert all({name, actor.piece.rides} & carried for name, actor in animator.actors.items() if actor.held)
        assert len(scene.privacy._peeking) <= sum(contact.doing == "peeking" for contact in contacts)
        if getattr(scene, "interlude", None):  # The table is as the onlookers last saw it.
            assert set(scene.sight.hands) <= set(scene.privacy.shown)
        else:
            assert sorted(scene.sight.hands) == scene.privacy.shown
        assert all(animator.goal.get(piece.id) == piece for piece in scene.spread.pieces)
        if scene.match.game.hides_hands:
            assert not any(scene.match.seats[seat].bot for seat in scene.sight.hands)
            assert scene.notice is not self.hinted or not scene.notice or scene.match.to_move in scene.sight.hands
        if closeup := animator.extras.get("~closeup"):
            lying = (
                [actor.piece for actor in animator.actors.values()]
                if table.cue_player.playing
                else animator.goal.values()
            )
            assert closeup.piece.look.words in {piece.about for piece in lying}

    def check_at_rest(self):
        """Left alone, the table comes to the view's pieces and a whole redraw's pixels, and play can go on."""
        self.come_back()
        self.lose_the_pointers()
        self.come_back()
        scene, table = self.scene, self.table
        self.watch()
        for _ in range(400):
            table.atmosphere.rest()
            self.app.draw()
            if not table.busy:
                break
            table.update(0.1)
        assert not table.busy and not any(actor.held or actor.leaving for actor in table.animator.actors.values())
        assert {name: actor.declared for name, actor in table.animator.actors.items()} == table.animator.goal
        assert all(
            actor.frame == table.animator.frames[actor.piece.at.frame] for actor in table.animator.actors.values()
        )
        away = {hand(seat) for seat in range(scene.match.players) if seat not in scene.sight.hands}
        lying = [piece for piece in table.animator.goal.values() if piece.at.frame in away]
        assert not scene.privacy.secret or all(isinstance(piece.thing, CardBack | HandOf) for piece in lying)
        whole = pygame.Surface(self.app.size)
        painter = Painter(self.app.surfaces)
        painter.overview = table.painter.overview
        painter.draw(
            whole,
            scene.backdrop(),
            table.animator,
            table.glows(),
            table.felt,
            table.unit,
            animating=False,
            zooming=False,
            in_full=True,
        )
        assert differences(whole, self.app.screen) == []
        if isinstance(scene, PlayScene) and scene.persons_turn:
            assert scene.offered() or (scene.match.game.hides_hands and scene.sight.mover not in scene.sight.hands)
            self.check_hints()

    def check_hints(self):
        """From any draft, doing as the ghost hand does plays an action."""
        scene, played = self.scene, len(self.scene.match.steps)
        for _ in range(30):
            if not scene.aids or len(scene.match.steps) > played or self.app.scene is not scene:
                return
            with mock.patch.object(self.table, "point_out") as point_out:
                scene.hint()
            (move,) = point_out.call_args.args
            if move in scene.offered():
                self.table.make(move)
            else:
                self.table.work(self.table.hits.controls[move.pick])
        raise AssertionError("the hints go round in a circle")

    def check_patches(self):
        """In mid-motion too, patching the screen gives what painting all of it does."""
        self.app.draw()
        if not self.table.painter.unsharp:
            patched = self.app.screen.copy()
            self.table.painter.invalidate()
            self.app.draw()
            assert differences(patched, self.app.screen) == []

    def finish_the_lesson(self, style):
        """Whatever has gone before, the ghost hand leads to the end."""
        self.come_back()
        self.lose_the_pointers()
        self.app.resize((1920, 1080))
        player, scene = Player(self.app, style), self.scene
        for _ in range(600):
            self.app.step(draw=False)
            if scene.rest and scene.persons_turn:
                if self.app.scene is not scene or scene.wants_hand or not scene.offered():
                    player.show_hand()
                scene.table.selected = None
                scene.privacy.close_glances()
                scene.refresh()
                player.make(scene.offered()[0])
            elif scene.rest:
                self.app.step(1, draw=False)
                scene.table.come_to_rest()
        assert not scene.rest


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize(("kind", "deeds"), [("play", 120), ("replay", 40)])
def test_a_monkey_breaks_nothing(game_id, kind, deeds):
    Monkey(game_id, kind, seed=1).run(deeds)


@pytest.mark.parametrize(("game_id", "style"), list(zip(GAMES, cycle(STYLES))))
def test_a_lesson_can_be_finished_after_a_monkey(game_id, style):
    monkey = Monkey(game_id, "lesson", seed=1)
    monkey.run(40)
    monkey.finish_the_lesson(style)
