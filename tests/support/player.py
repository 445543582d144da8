"""Someone at the table, who plays only through posted mouse, finger and key events."""

from collections import Counter

import pygame
from pygame import Vector2

import deepseam
from deepseam.bots import Advice, Bot
from deepseam.rules.core import Rng
from deepseam.rules.registry import GAMES
from deepseam.scenes.home import HomeApp
from deepseam.scenes.play.cover import CoverScene
from deepseam.scenes.play.game_log import log_lines
from deepseam.scenes.play.scene import PlayScene
from deepseam.session import Session
from deepseam.storage.settings import Settings
from deepseam.table.input.doubles import DOUBLE_SECONDS
from deepseam.table.input.hit_test import box_of
from deepseam.table.model.pieces import BOARD, hand

STYLES = ("mouse", "finger", "taps", "keys")
"""Dragging with the mouse, dragging with a finger, single taps only, or the keyboard only."""
MOST_GESTURES = 12_000
OFF_CENTRE = [(0, 0), *((x * r, y * r) for r in (0.25, 0.42) for x in (0, -1, 1) for y in (0, -1, 1) if x or y)]


def open_app(size=(1920, 1080), **settings):
    pygame.display.init()
    pygame.event.clear()
    return HomeApp(Settings(**{"known_games": list(GAMES)} | settings), size=size)


def sit_down(match, style="mouse", size=(1920, 1080), **settings):
    app = open_app(size, **{"hands": "open"} | settings)
    app.push(PlayScene(app, Session(match, app.thinker)))
    return Player(app, style)


def play_for_mover(scene, actions):
    """Submit actions with no gesture, each for whoever controls the seat that decides."""
    session, actions = scene.session, list(actions)
    while actions:
        played = len(session.match.steps)
        assert session.submit(session.controller_of(session.match.to_move), actions, session.step)
        del actions[: len(session.match.steps) - played]


class Player:
    def __init__(self, app, style="mouse"):
        self.app, self.style = app, style
        self.scene = app.scene
        self.rng = Rng(1)
        self.doubling = False
        """Whether every tap is a double."""
        self.pulling = False
        """Whether what is drawn from a stack or a bag is dragged out, and carried on in the same gesture."""
        self.gestures = Counter()
        """How many drags and taps went into the game's own moves, by the index of the step that they led to."""

    @property
    def table(self):
        return self.app.scene.table

    def post(self, kind, at, finger=None, seconds=1 / 60):
        """`kind` is down, move or up."""
        if finger is None and self.style == "mouse":
            kinds = {"down": pygame.MOUSEBUTTONDOWN, "move": pygame.MOUSEMOTION, "up": pygame.MOUSEBUTTONUP}
            event = pygame.Event(kinds[kind], pos=(round(at[0]), round(at[1])), button=1, touch=False)
        else:
            kinds = {"down": pygame.FINGERDOWN, "move": pygame.FINGERMOTION, "up": pygame.FINGERUP}
            x, y = at[0] / self.app.size[0], at[1] / self.app.size[1]
            event = pygame.Event(kinds[kind], touch_id=1, finger_id=finger or 0, x=x, y=y)
        pygame.event.post(event)
        self.app.step(seconds, draw=False)

    def key(self, name, shift=False):
        code = getattr(pygame, f"K_{name}" if len(name) == 1 else f"K_{name.upper()}")
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=code, mod=pygame.KMOD_SHIFT * shift))
        pygame.event.post(pygame.Event(pygame.KEYUP, key=code, mod=pygame.KMOD_SHIFT * shift))
        self.app.step(draw=False)

    def wheel(self, at, notches):
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=tuple(at), touch=False))
        pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=notches))
        self.app.step(draw=False)

    def pause(self):
        """Let so much time pass that the next press is no double, though nothing moves meanwhile."""
        self.app.clock += DOUBLE_SECONDS + 0.01

    def click(self, at, seconds=1 / 60):
        """Press and release after so many seconds, whatever came before."""
        self.app.clock += seconds
        self.post("down", at, seconds=0)
        self.post("up", at)

    def tap_at(self, at):
        self.pause()
        self.click(at)
        if self.doubling:
            self._double(at)

    def _double(self, at):
        """Press again, and check that this does nothing, unless it is on something that is meant to repeat."""
        pressed = self.table.hits.pressed(Vector2(at), self.table.selected)
        if pressed and self.table.hits.repeats(pressed.piece.id):
            return
        before = self._situation()
        self.click(at, 0.15)
        assert self._situation() == before, f"a double at {at} acted twice"

    def _situation(self):
        session = getattr(self.scene, "session", None)
        game = session and (session.step, self.scene.draft, self.scene.privacy.shown)
        return game, self.app.scene, self.app.running, self.app.settings, self.table.selected

    def wait(self, seconds, draw=False):
        for _ in range(round(seconds * 20)):
            self.app.step(0.05, draw=draw)

    def watch(self, draw=False):
        """Let every animation run its course."""
        table = self.table
        for _ in range(900):
            if not table.cue_player.busy:
                return
            table.update(0.1)
            if draw:
                self.app.draw()
        raise AssertionError("the table never comes to rest")

    def picture(self):
        self.table.come_to_rest()
        self.app.draw()
        return self.app.screen.copy()

    def where(self, name):
        return Vector2(self.table.animator.actors[name].home.point)

    def own(self, name):
        """Where each seat has its own tools, that of the seat which may use it, or else of the deciding one."""
        goal = self.table.animator.goal
        if name in goal or not hasattr(self.app.scene, "seating"):
            return name
        names = [f"{name}:{seat}" for seat in (self.app.scene.seating.focus, *range(7))]
        return next((each for each in names if each in self.table.hits.controls), names[0])

    def find(self, name, accepts=None):
        """A point on the screen where a press reaches this piece and no other, once it is in view."""
        table = self.table
        table.reaching.lower()
        table.come_to_rest()
        actor = table.animator.actors[self.own(name)]
        if actor.piece.at.frame == BOARD:
            self._bring_into_view(name)
        box = box_of(actor).clip(self.app.screen.get_rect())
        assert min(box_of(actor).size) >= int(table.target), f"{name} is too small: {box_of(actor).size}"
        for x, y in OFF_CENTRE:
            at = Vector2(box.center) + Vector2(x * box.width, y * box.height)
            if (accepts(at) if accepts else table.hits.pressed(at, table.selected)) is actor:
                return at
        raise AssertionError(f"{name} cannot be pressed: it is off the screen or under another piece")

    def _in_reach(self, name):
        actor = self.table.animator.actors[name]
        if actor.piece.at.frame != BOARD:
            return True
        arrows = [each for key, each in self.table.animator.actors.items() if key.startswith("beyond:")]
        hidden = any(box_of(arrow).collidepoint(actor.home.point) for arrow in arrows)
        return self.table.camera.window.collidepoint(actor.home.point) and not hidden

    def _bring_into_view(self, name):
        """By the arrows at the edges of the board's window, having handed a zoomed-out view back to the table."""
        table = self.table
        for _ in range(2):
            if min(box_of(table.animator.actors[name]).size) < int(table.target):
                self.app.scene.refresh()
                if self.own("fit") in table.hits.controls:
                    self.tap("fit")
                    table.come_to_rest()
        for _ in range(20):
            if self._in_reach(name):
                return
            self.app.scene.refresh()
            table.come_to_rest()
            way = self.where(name) - table.camera.window.center
            sides = table.camera.out_of_view()
            assert sides, f"no arrow leads to {name}"
            side = max(
                sides, key=lambda side: Vector2(0, 1).rotate(side).dot(way) / self.app.scene.seating.size_from(side)[1]
            )
            self.tap_at(self.where(f"beyond:{side}"))
            table.come_to_rest()
            self.app.scene.refresh()
            table.come_to_rest()

    def tap(self, name):
        if self.style != "keys":
            self.tap_at(self.find(name))
            return
        name = self.own(name)
        self.table.come_to_rest()
        for _ in range(len(self.table.keyboard.stops()) + 1):
            if self.table.keyboard.focus == name:
                self.pause()
                self.key("return")
                return
            stops, focus = self.table.keyboard.stops(), self.table.keyboard.focus
            self.key("tab", focus in stops and (stops.index(name) - stops.index(focus)) % len(stops) > len(stops) / 2)
        raise AssertionError(f"the keyboard cannot reach {name}")

    def lift(self, name):
        """Pick a piece up, and return how far from the pointer it is carried."""
        start = self.find(name)
        self.pause()
        self.post("down", start)
        self.post("move", start + Vector2(16, -16) * self.table.unit)
        return self.table.gestures.carried[0].offset

    def drag(self, name, target):
        self.lift(name)
        self._put_down(target)

    def _put_down(self, target):
        table, carry = self.table, self.table.gestures.carried[0]
        end = self.find(target, lambda at: table.hits.landing(carry.actor, at)) - carry.offset
        self.post("move", end)
        self.post("up", end)

    def _pull(self, move):
        """What comes out stays in the hand if it has somewhere to go."""
        start = self.find(move.pick)
        end = start + Vector2(0, -20 - move.pull) * self.table.unit
        self.pause()
        self.post("down", start)
        self.post("move", end)
        if not any(self.table.hits.targets(carry.actor.piece.id) for carry in self.table.gestures.carried):
            self.post("up", end)

    def make(self, move):
        """Make a declared move in this player's style."""
        self.table.come_to_rest()
        held = [carry.actor.piece.id for carry in self.table.gestures.carried]
        if self.pulling and held:
            if held == [move.pick] and move.to and self._in_reach(move.to):
                self._put_down(move.to)
                return
            self.post("up", self.where(held[0]))
        step = len(self.scene.match.steps)
        self.gestures[step] += 1
        reach = self.table.hits
        if move.to is None and move.pull is not None and self.pulling:
            self._pull(move)
        elif move.to is None:
            assert reach.tap(move.pick).play == move.play, f"two moves share a tap on {move.pick}"
            self.tap(move.pick)
        elif self.style in ("mouse", "finger") and self._in_reach(move.pick) and self._in_reach(move.to):
            self.drag(move.pick, move.to)
        elif move.direct and reach.direct[move.to].pick == move.pick and not reach.tap(move.to):
            self.tap(move.to)
        elif reach.tap(move.pick):
            assert reach.tap(move.pick).play == move.play or not reach.tap(move.pick).play, f"taps cannot make {move}"
            self.tap(move.pick)
        else:
            self.tap(move.pick)
            assert self.table.selected == move.pick
            self.tap(move.to)
            self.gestures[step] += 1

    def show_hand(self):
        """Get past the cover, or tap the hand open."""
        if not isinstance(self.app.scene, CoverScene):
            self.app.step(draw=False)
        if not isinstance(self.app.scene, CoverScene):
            self.tap(f"packet:{self.scene.match.to_move}")
        if isinstance(self.app.scene, CoverScene):
            self.tap("show")

    def look_back(self):
        """Wait for a hand to go down and the outcome to be shown, with everyone ready for it."""
        scene = self.scene
        while scene.holding:
            for name in [name for name in scene.table.hits.controls if name.startswith("ready:")]:
                self.tap(name)
            if scene.halfway:
                self.tap(scene.offered()[0].pick)
            scene.update(0.7)
        scene.table.come_to_rest()

    def follow(self, plan):
        """Make gestures until the first action of a plan, or one that the table takes for it, has been played."""
        scene, match = self.scene, self.scene.match
        played = len(match.steps)
        for gestures in range(1, 40):
            self.table.come_to_rest()
            self.look_back()
            if isinstance(self.app.scene, CoverScene) or scene.wants_hand or plan[0] not in scene.sight.actions:
                self.show_hand()
                continue
            move = scene.board.move_for(scene.sight, scene.spread, plan)
            assert move, f"no gesture leads to '{plan[0]}' with the draft {scene.draft}"
            self.make(move)
            assert not self.app.messages, self.app.messages
            if len(match.steps) > played:
                return gestures
        raise AssertionError(f"the gestures never arrive at '{plan[0]}'")

    def play_out(self, verbs=None, limit=MOST_GESTURES):
        """Play to the end, mostly well, trying first each kind of action that is not yet in the set `verbs`."""
        scene, match = self.scene, self.scene.match
        bot, verbs = Bot(match.game), set() if verbs is None else verbs
        for count in range(limit):
            if match.over:
                break
            if scene.holding:
                self.look_back()
            played, legal = len(match.steps), match.legal_actions()
            if count % 5 == 0:
                self.check_declared()
            new = [action for action in legal if action.verb not in verbs]
            if new or (count < 200 and self.rng.below(8) == 0):
                advice = Advice((self.rng.choice(new or legal),), None)
            else:
                advice = bot.advise(match.view(match.to_move), legal, self.rng)
                assert "{" not in scene.board.explain_reason(advice.reason, scene.sight.names)
            self.follow(advice.plan)
            verbs.update(step.action.verb for step in match.steps[played:])
            if count % 4 == 0 and self.app.scene is scene:
                self.watch(draw=count % 64 == 0)
                self.check_settled()
        assert match.over or limit < MOST_GESTURES, "the game does not end"
        assert all(line and "{" not in line for _seat, line in log_lines(scene.session))
        return verbs

    def check_declared(self):
        """Every action on offer has a gesture, and every gesture has its pieces."""
        scene = self.scene
        ids = {piece.id for piece in scene.spread.pieces} | set(scene.spread.choices)
        assert all({move.pick, move.to or move.pick} <= ids for move in scene.spread.moves)
        roles = [choice.role for choice in scene.spread.choices.values()]
        assert len(set(roles)) == len(roles), f"two buttons share a place: {scene.spread.choices}"
        assert scene.spread.prompt and not any(move.play and move.repeats for move in scene.spread.moves)
        if scene.persons_turn and not scene.wants_hand:
            for action in scene.sight.actions[:: 1 + len(scene.sight.actions) // 20]:
                assert scene.board.move_for(scene.sight, scene.spread, [action]), f"'{action}' has no gesture"

    def check_settled(self):
        """The pieces at rest are exactly those of the view."""
        scene = self.scene
        assert not scene.table.cue_player.busy
        scene.table.camera.arrive()
        scene.follow_camera()
        self.watch()
        lying = {name: actor.declared for name, actor in scene.table.animator.actors.items()}
        assert lying == {piece.id: piece for piece in scene.lay_out().pieces}
        assert not any(actor.held or actor.motion for actor in scene.table.animator.actors.values())
        hidden = {hand(seat) for seat in range(scene.match.players) if seat not in scene.sight.hands}
        assert not [move for move in scene.spread.moves if move.pick in lying and lying[move.pick].at.frame in hidden]


def play_whole(game_id, players, options, seed, style, verbs=None, *, doubling=False, **settings):
    player = sit_down(deepseam.new_match(game_id, players, seed, options), style, **settings)
    player.doubling = doubling
    player.play_out(verbs)
    return player.scene.match
