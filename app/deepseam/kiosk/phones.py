"""Visitors' phones. Their codes die with the visit."""

from __future__ import annotations

from pathlib import Path

from msgspec.structs import replace

from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.countdown import Countdown
from deepseam.scenes.phones.desk import PhoneDesk, open_party
from deepseam.scenes.play.scene import PlayScene
from deepseam.storage.kiosk_settings import kiosk_passes_path
from deepseam.storage.passes import Passes


class VisitDesk(PhoneDesk):
    app: KioskApp

    def __init__(self, app: KioskApp, last_port: int | None = None) -> None:
        """`last_port` is where phones were playing when the kiosk failed: they are told there that it has ended."""
        self._asked_for = _settings_of(app)
        super().__init__(app, open_party(app.host.phones_address or None, last_port or app.host.phones_port or None))
        self._requests = 0

    def follow(self) -> None:
        app = self.app
        if _settings_of(app) != self._asked_for and not self._has_visitors:
            app.phones = None
            self.close()
            return
        super().follow()
        if self.party.requests != self._requests:
            self._requests = self.party.requests
            app.notice_visitor()
            if isinstance(app.scene, Countdown):
                app.pop()

    @property
    def _has_visitors(self) -> bool:
        in_play = (scene for scene in self.app.scenes if isinstance(scene, PlayScene) and scene.session.people)
        return self._open_gathering is not None or any(in_play)

    def _between_games(self) -> None:
        self.party.detach(for_good=True)
        super()._between_games()
        if not self._has_visitors:
            self.party.seat([])

    def _to_store(self) -> tuple[Path | None, Passes | None]:
        passes = self.party.passes()
        return kiosk_passes_path() if self.party.port else None, passes and replace(passes, phones=[])

    def close(self) -> None:
        self.party.detach(for_good=True)
        super().close()


def _settings_of(app: KioskApp) -> object:
    return app.host.phones, app.host.phones_address, app.host.phones_port
