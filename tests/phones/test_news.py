"""Which few lines of news a phone has room for."""

from deepseam.boards.reports import Report
from deepseam.phones.handset.telling import latest_news


def test_a_lost_fight_stays_in_the_losers_news_and_passes_out_of_the_others():
    fight = Report(seat=1, line="", news="beat Ann", to=(0,), to_you="beat you")
    drew, missed = (Report(seat=0, line="", news=news) for news in ("drew 2 cards", "missed a turn"))
    assert latest_news([fight, drew, missed], 0) == [fight, missed]
    assert latest_news([fight, drew, missed], 2) == [drew, missed]
