"""Who may see a round's four hands, and when."""

from uuid import uuid4

import pytest
from django.urls import reverse

from game import days
from game.days import attempts
from game.models import Match
from game.review.models import Analysis
from game.services import matches, play
from game.services.errors import Refused, Stale
from tests.review.rounds import dealt, finished, sign_in, url
from tests.support.matches import medium, own, play_match, play_round, reread

pytestmark = pytest.mark.django_db


def pages(round):
    return [url("round", round), url("bids", round), url("trick", round, 7)]


def test_no_page_shows_a_card_while_fortryd_can_reach_the_round(client, at_summary, jobs):
    for address in pages(at_summary):
        text = client.get(address).text
        assert "kan du ikke længere bruge Fortryd" in text
        assert "#kort-" not in text
    client.post(reverse("review:analyse", args=[at_summary.match_id]))
    client.post(url("retry", at_summary))
    assert not jobs
    assert not Analysis.objects.exists()
    assert Match.objects.count() == 1
    play.undo(own(reread(at_summary)), at_summary.match.version)


def test_seeing_the_hands_ends_fortryd_but_not_the_match(client, at_summary):
    seen = at_summary.match.version
    assert "open-table" in client.post(url("open", at_summary), follow=True).text
    with pytest.raises(Refused, match="set alles kort"):
        play.undo(own(reread(at_summary)), seen)
    assert play.next_round(own(reread(at_summary)), seen).round.number == 2


def test_a_change_in_another_tab_leaves_the_question_open(client, at_summary, monkeypatch):
    def too_late(round):
        raise Stale

    monkeypatch.setattr(play, "close_round", too_late)
    assert "Vil du se alles kort?" in client.post(url("open", at_summary), follow=True).text


def test_a_round_undone_while_the_question_was_open_stays_hidden(client, at_summary):
    play.undo(own(at_summary), at_summary.match.version)
    answer = client.post(url("open", at_summary))
    assert answer.status_code == 409
    assert not reread(at_summary).closed


def test_an_earlier_round_opens_at_once_and_changes_nothing(client, at_summary):
    version = play.next_round(own(at_summary), at_summary.match.version).match.version
    assert "open-table" in client.post(url("open", at_summary), follow=True).text
    assert reread(at_summary).match.version == version


def test_the_last_round_of_a_finished_match_opens_at_once(client, jobs):
    last = play_match(dealt())
    sign_in(client, last)
    assert "open-table" in client.get(url("round", last)).text


def test_a_round_in_progress_is_refused(client):
    round = dealt()
    sign_in(client, round)
    for address in [*pages(round), reverse("review:match", args=[round.match_id])]:
        answer = client.get(address)
        assert answer.status_code == 409
        assert "Runden er ikke slut" in answer.text
        assert round.match.get_absolute_url() in answer.text


def test_a_match_given_up_keeps_its_whole_rounds(client, at_summary):
    second = play.next_round(own(at_summary), at_summary.match.version).round
    play.make_move(own(second), medium(second), second.match.version)
    matches.start_again(own(second), "medium", 300, second.match.version)
    assert "open-table" in client.get(url("round", at_summary)).text
    assert "opgivet midt i runden" in client.get(url("round", second)).text
    story = client.get(reverse("review:match", args=[second.match_id]))
    assert "Opgivet" in story.text
    assert len(story.context["review"].rows) == 1


def test_somebody_elses_match_is_refused_everywhere(client, closed, jobs):
    sign_in(client, finished())
    whole = [closed.match_id]
    reads = [*pages(closed), url("status", closed), reverse("review:match", args=whole)]
    writes = [url("open", closed), url("retry", closed), reverse("review:analyse", args=whole)]
    for answer in [*map(client.get, reads), *map(client.post, writes)]:
        assert answer.status_code == 404
        assert "kun gennemgå dine egne kampe" in answer.text
    assert not jobs


@pytest.mark.parametrize("tail", ["0/", "2/", f"{10**40}/", "1/stik/14/", f"1/stik/{10**40}/"])
def test_a_round_or_trick_that_does_not_exist_is_named(client, closed, tail):
    answer = client.get(reverse("review:match", args=[closed.match_id]) + tail)
    assert answer.status_code == 404
    assert "findes ikke" in answer.text


def test_reviewing_a_daily_round_is_not_help(client, jobs):
    round = play_round(attempts.first_attempt(uuid4(), days.today()))
    sign_in(client, round)
    assert "tæller ikke som hjælp" in client.get(url("round", round)).text
    page = client.post(url("open", round), follow=True)
    client.post(url("retry", round))
    assert not reread(round).match.helped
    assert round.match.seed not in page.text
