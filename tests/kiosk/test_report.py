"""The day's report: what is counted, where it is kept, and how it is handed on."""

import csv
import json
import shutil
import threading
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest

from deepseam.cli import main
from deepseam.kiosk.staff import Staff
from deepseam.kiosk.staff.report_looks import stacks_of
from deepseam.match import new_match
from deepseam.rules.registry import GAMES
from deepseam.storage import day_report
from deepseam.storage.day_report import GameCounts, Reports, count_fault, load_report, reported_days, reports_folder
from deepseam.storage.kiosk_settings import kiosk_folder
from tests.kiosk.support import DAY, open_kiosk, pass_time, play_to_the_end, taps

GAME = GAMES[0]
FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-2" / "kiosk" / "reports" / "2026-05-18.json"


@pytest.fixture
def player():
    player = open_kiosk(games=[GAME])
    player.app.now = lambda: datetime(2030, 5, 17, 14, 30)
    return player


def begin(player, seats="Ann,Bo"):
    player.app.routes.play(match := new_match(GAME, seed=1, options={"short": True}, seats=seats))
    pass_time(player, 0.5)
    return match


def stored(player, day=DAY):
    player.app.reports.flush()
    report, damage = load_report(day)
    assert not damage
    return report


def test_a_visit_holds_a_lesson_a_game_and_a_rematch(player):
    routes = player.app.routes
    routes.lesson(GAME)
    pass_time(player, 0.5)
    match = begin(player, "Ann,Bo,bot:easy")
    player.app.step(20, draw=False)
    play_to_the_end(match)
    player.app.visit.enter()
    pass_time(player, 0.5)
    begin(player)
    player.app.step(30, draw=False)
    routes.lobby()
    pass_time(player, 0.5)
    begin(player, "Cy,bot:easy")
    report = stored(player)
    assert report.games == {GAME: GameCounts(begun=3, finished=1, abandoned=1, lessons=1, seconds=20)}
    assert (report.hours[14].visits, report.hours[14].players, report.visits, report.total.in_play) == (2, 3, 2, 1)
    assert "Ann" not in (reports_folder() / f"{DAY}.json").read_text()


def test_a_game_past_midnight_ends_on_the_day_that_it_began(player):
    begin(player)
    player.app.today = lambda: DAY + timedelta(1)
    player.app.running = False
    player.app.close()
    assert stored(player).total == GameCounts(begun=1, abandoned=1)
    assert stored(player, DAY + timedelta(1)).total == GameCounts()


def test_a_failure_cuts_the_game_off_once_and_is_counted(player):
    begin(player)
    player.app.close()
    count_fault("hang")
    assert stored(open_kiosk(games=[GAME])).total == GameCounts(begun=1, cut_off=1)
    assert load_report(reported_days()[0])[0].faults == {"hang": 1}


def test_after_a_power_cut_the_next_start_counts_the_game_as_cut_off(player):
    begin(player)
    assert stored(player).total.in_play == 1
    assert stored(open_kiosk(games=[GAME])).total == GameCounts(begun=1, cut_off=1)


def test_a_disk_that_hangs_holds_up_no_frame(player, monkeypatch):
    write, freed = day_report.write_atomically, threading.Event()
    monkeypatch.setattr(day_report, "write_atomically", lambda *given: freed.wait(30) and write(*given))
    for _ in range(3):
        begin(player)
    assert reported_days() == []
    freed.set()
    assert stored(player).total.begun == 3


def count_one(reports, day=DAY):
    reports.of(day).of(GAME).lessons += 1
    reports.save(day)
    reports.flush()
    return reports


def test_a_damaged_file_is_named_and_kept_and_its_counts_go_on(capsys):
    count_one(Reports())
    (path := reports_folder() / f"{DAY}.json").write_text('{"games": ')
    assert main(["report", "--json"]) == 0
    said = capsys.readouterr()
    assert json.loads(said.out)["lessons"] == 1 and f"{path}: the file is damaged" in said.err
    assert str(path) in count_one(Reports()).damage and load_report(DAY)[0].total.lessons == 2
    assert [each.read_text() for each in reports_folder().glob("*unreadable*")] == ['{"games": ']
    for each in (path, path.with_suffix(".previous")):
        each.write_text("[")
    assert main(["report"]) == 1 and not capsys.readouterr().out


def test_counts_that_cannot_be_written_are_named_and_tried_again():
    kiosk_folder().mkdir(parents=True)
    reports_folder().write_text("in the way")
    reports = count_one(Reports())
    assert "cannot be saved" in reports.trouble
    reports_folder().unlink()
    assert not count_one(reports).trouble and load_report(DAY)[0].total.lessons == 2


def test_only_the_latest_days_are_kept(monkeypatch):
    monkeypatch.setattr(day_report, "DAYS_KEPT", 3)
    days, reports = [DAY + timedelta(count) for count in range(5)], Reports()
    for day in days:
        count_one(reports, day)
    assert reported_days() == days[2:] and len(list(reports_folder().iterdir())) == 6


@pytest.fixture
def a_day():
    reports_folder().mkdir(parents=True, exist_ok=True)
    shutil.copy(FIXTURE, reports_folder())


def test_the_command(a_day, capsys):
    def said(*arguments, code=0):
        assert main(["report", *arguments]) == code
        return "".join(capsys.readouterr())

    assert "10 begun, 5 finished (2 by the time limit), 3 abandoned, 1 cut off, 1 in play" in said()
    figures = json.loads(said("--json", "--day", "2026-05-18"))
    assert [figures[key] for key in ("visits", "players", "minutes", "faults")] == [7, 14, 42, 6]
    assert figures["hours"][9] == {"hour": 9, "visits": 5, "players": 11, "minutes": 33}
    rows = list(csv.DictReader(said("--csv").splitlines()))
    assert [row["minutes"] for row in rows[:3]] == ["42", "2", "40"] and len(rows) == 27
    assert "nothing on 2026-05-19" in said("--day", "2026-05-19")
    assert "YYYY-MM-DD" in said("--day", "18/5", code=2)


def test_staff_turn_back_a_day_and_export_it(a_day, player):
    player.app.push(Staff(player.app))
    taps(player, "tab:report", "earlier", "export")
    pieces = player.table.animator.goal
    assert pieces["count:visits"].look.count == 7 and pieces["hours"].look.stacks[0] == (9, 33, 11)
    assert "total,,,7,14,10" in (kiosk_folder() / f"report-{date(2026, 5, 18)}.csv").read_text("utf-8-sig")


def test_hours_share_a_stack_on_a_short_shelf():
    hours = [{"hour": hour, "visits": 1, "players": 2, "minutes": 30} for hour in range(24)]
    assert stacks_of(hours, 700) == tuple((hour, 30, 4) for hour in range(0, 24, 2))
