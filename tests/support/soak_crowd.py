"""Who comes to the soak's kiosk, and what they do there through posted events."""

import pygame

from deepseam.bots import Bot
from deepseam.kiosk.app import settings_of
from deepseam.kiosk.routes import ENDING
from deepseam.kiosk.seating.holds import HOLD
from deepseam.kiosk.time_limit import LAST_ROUND
from deepseam.kiosk.visit import LEAVING
from deepseam.table.layout.screen import BOTTOM
from tests.kiosk.support import EDGES, as_staff, hold, open_menu, showing, taps, touch, type_in
from tests.support.player import play_for_mover

BAD_PICTURE, MISSING_PICTURE = "torn.png", "gone.png"
KEYS = ("escape", "tab", "return", "space", "f11", "f2", "r", "u", "h", "l", "left", "down")
STAYS = 3, 15, 400, 400
"""After how many of their own gestures a group walks off."""


def awaits_a_person(scene):
    """A second die or a fighter is waited for, though the rules have already passed the turn."""
    return scene.interlude is not None and scene.interlude.waits_for_people


def people_of(seats):
    return [index for index, seat in enumerate(seats) if seat and not seat.bot]


class Crowd:
    def __init__(self, soak):
        self.soak, self.player, self.app = soak, soak.player, soak.app
        self.rng, self.wait, self.did = soak.rng, soak.wait, soak.did

    def _on_offer(self, prefix):
        return [name for name in self.player.table.hits.controls if name.startswith(prefix)]

    def _happens(self, chance):
        return self.rng.random() < chance

    def _arrive(self):
        app, side = self.app, self.rng.choice(list(EDGES))
        touch(self.player, (EDGES[side][0] * app.size[0], EDGES[side][1] * app.size[1]))
        assert (showing(self.player), app.scene.side) == ("Boxes", side if app.host.table_mode else BOTTOM)
        self.did[f"arrivals facing {app.scene.side}"] += 1
        taps(self.player, *(name for name in ("language", "text_size") if self._happens(0.2)))

    def _sit_down(self, friends):
        """Returns the seats of those who will play."""
        player, rng = self.player, self.rng
        taps(player, f"box:{rng.choice(self.app.host.games)}")
        chairs = self.app.scene
        free = [index for index in range(len(chairs.chairs)) if index not in people_of(chairs.chairs)]
        taps(player, *(f"chair:{index}" for index in rng.sample(free, friends)))
        player.tap(f"length:{rng.choice(('taster', 'taster', 'taster', 'short', 'full'))}")
        if modes := self._on_offer("mode:"):
            player.tap(rng.choice(modes))
        if self._happens(0.15):
            taps(player, f"name:{people_of(chairs.chairs)[0]}")
            type_in(player, "ass")
            type_in(player, "cass")
            self.did["rude names refused"] += 1
        return chairs.seats

    def _open_codes(self):
        self.player.tap("phones")
        self.wait(2)
        party = self.app.scene.party
        assert len({party.url(seat) for seat in party.places}) == len(party.places) > 0
        self.did["codes opened"] += 1
        if self._happens(0.5):
            self.soak.links[-1].join(party, self.rng.choice(list(party.places)))
            self.did["phones joined"] += 1
        self.wait(3)
        if showing(self.player) == "CodesScene":
            self.player.tap("done")

    def group(self, stay=None):
        """One to four people, who may take the lesson first."""
        player, app, ledger = self.player, self.app, self.soak.ledger
        visits, players = ledger.total("visits"), ledger.total("players")
        self._arrive()
        seats = self._sit_down(self.rng.choice((0, 0, 1, 1, 2, 3)))
        if self._happens(0.2):
            self._open_codes()
        if self._happens(0.25):
            player.tap("learn")
            self.play(400)
            player.tap("play-on")
        else:
            player.tap("play")
        match = app.visit.match
        assert match.seats == seats and not seats[match.to_move].bot, "the group is not seated, with a person to move"
        assert (ledger.total("visits"), ledger.total("players")) == (visits + 1, players + len(people_of(seats)))
        self.did["tasters"] += "taster" in match.notes
        self.did["games of Crisis"] += match.game.options.get("mode") == "crisis"
        self.play(stay or self.rng.choice(STAYS))
        if match.over:
            self._see_results()
            if self._happens(0.2):
                player.tap("rematch")
                self.did["rematches"] += 1
                self.play(STAYS[1])
        elif app.scene is app.visit and self._happens(0.3):
            self._end_the_game()

    def challenger(self):
        self._arrive()
        taps(self.player, "challenge", "play")
        self.did["challenges"] += 1
        self.play(self.rng.choice(STAYS))
        if self.app.visit.match.over:
            self._see_results()
        if self._on_offer("enter"):
            self.player.tap("enter")
            type_in(self.player, "ABC")
            self.did["scores entered"] += 1

    def _see_results(self):
        self.wait(3)
        pieces = self.player.table.animator.goal
        assert pieces["closing:code"].look.text == self.app.host.closing_link and "closing:words" in pieces
        assert self.app.settings.volume == self.app.host.volume
        self.app.draw()
        self.did["closing messages"] += 1

    def _end_the_game(self):
        open_menu(self.player)
        hold(self.player, self.player.find("end"), HOLD + 0.5)
        self.wait(ENDING + 1)
        assert showing(self.player) == "Boxes" and self.app.settings == settings_of(self.app.host)
        self.did["games ended by a hold"] += 1

    def play(self, gestures):
        player, app = self.player, self.app
        player.scene = visit = app.visit
        match, bot = visit.match, Bot(visit.match.game)
        while gestures and not match.over and not getattr(visit, "finished", False):
            if showing(player) == "Countdown":
                touch(player)
            if self._time_is_nearly_gone(visit):
                self.wait(1)
            elif awaits_a_person(visit):
                player.look_back()
            elif visit.holding or visit.session.bot_to_move:
                self.wait(1)
            else:
                plan = getattr(visit, "rest", ())
                plan = plan or bot.advise(match.view(match.to_move), match.legal_actions(), player.rng).plan
                if visit.persons_turn:
                    player.follow(plan)
                else:
                    play_for_mover(visit, plan[:1])
                self.did["moves by visitors"] += 1
                gestures -= 1
                self.wait(self.rng.randint(2, 9))
                if self._happens(0.04) and self._is_calm(visit):
                    self._come_or_go(visit)

    def _time_is_nearly_gone(self, visit):
        """Then the kiosk moves for people, and no gesture is begun that it might overtake."""
        return visit._called is not None and self.app.clock > visit._called + LAST_ROUND - 20

    def _is_calm(self, visit):
        return self.app.scene is visit and visit.seats_open and visit.persons_turn and visit._called is None

    def _come_or_go(self, visit):
        player, seats = self.player, visit.match.seats
        seat = self.rng.randrange(len(seats))
        if vacant := self._on_offer("vacant:") if self._happens(0.5) else []:
            people = visit.session.people + len(visit.joining)
            player.tap(self.rng.choice(vacant))
            assert visit.session.people + len(visit.joining) == people + 1
            self.did["joined in mid-game at a free edge"] += 1
        elif seat in visit.joining:
            return
        elif seats[seat].bot:
            taps(player, *([] if visit.seating.flat else ["chair"]), f"join:{seat}")
            assert not seats[seat].bot or seat in visit.joining
            self.did[f"joined in mid-game at {visit.seating.sides[seat]}"] += 1
        elif visit.session.people > 1:
            open_menu(player)
            taps(player, f"chair:{seat}")
            hold(player, player.find(f"chair:{seat}"), HOLD + 0.5)
            stays = self._happens(0.5) and self.app.scene is visit
            if stays:
                player.tap("leaving:stay")
            self.wait(LEAVING + 1)
            assert bool(seats[seat].bot) != stays or self.app.scene is not visit
            self.did["unseatings cancelled" if stays else "seats left to bots"] += 1

    def pranksters(self):
        """240 taps anywhere on two people's game leave them seated."""
        self._arrive()
        self._sit_down(1)
        self.player.tap("play")
        visit, (width, height) = self.app.visit, self.app.size
        people = people_of(visit.match.seats)
        for count in range(240):
            self.player.tap_at((self.rng.uniform(0, width), self.rng.uniform(0, height)))
            self.wait(count % 8 == 0)
        assert set(people) <= set(people_of(visit.match.seats)) and visit.leaving is None

    def fingers(self, events=300):
        """Up to ten fingers anywhere, taps on anything that can be used, and what a keyboard or the system sends."""
        player, rng, down = self.player, self.rng, set()
        width, height = self.app.size
        for _ in range(events):
            finger, at, luck = rng.randint(1, 10), (rng.uniform(0, width), rng.uniform(0, height)), rng.random()
            usable = [name for name in player.table.keyboard.stops() if name in player.table.animator.actors]
            if luck < 0.25 and usable:
                player.tap_at(player.where(rng.choice(usable)))
            elif luck < 0.28:
                player.key(rng.choice(KEYS))
            elif luck < 0.29:
                pygame.event.post(pygame.Event(rng.choice((pygame.QUIT, pygame.WINDOWCLOSE, pygame.WINDOWFOCUSLOST))))
            elif luck < 0.45:
                self.wait(1)
            elif finger not in down:
                down.add(finger)
                player.post("down", player.where(rng.choice(usable)) if usable and luck > 0.9 else at, finger)
            elif luck < 0.65:
                player.post("move", at, finger)
            else:
                down.remove(finger)
                player.post("up", at, finger)
            assert showing(player) != "Staff" and self.app.running
        for finger in down:
            player.post("up", (0, 0), finger)
        assert not player.table.gestures.carried
        self.wait(1)

    def staff(self):
        """They are told of the bad picture, change the hands and the volume, and export the report and the scores."""
        player, app = self.player, self.app
        self.wait(max(0, round(app.locked_until - app.clock) + 1))
        as_staff(player)
        self.wait(1)
        assert MISSING_PICTURE in app.scene.message
        taps(player, "message", "tab:stand")
        self.wait(5)
        assert BAD_PICTURE in app.scene.tab.album.trouble(BAD_PICTURE)
        taps(player, "tab:visitors", "hands")
        player.tap(self.rng.choice(self._on_offer("choice:")))
        taps(player, "tab:screen", "volume:less" if app.host.volume > 0.5 else "volume", "tab:report")
        app.draw()
        if self._on_offer("export"):
            taps(player, "export", "message")
        taps(player, "scores", "export", "back", "touch", "back", "back")
        self.did[f"hands set to {app.host.hands}"] += 1
