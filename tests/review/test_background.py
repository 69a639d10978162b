"""An analysis is queued once, shows its progress, survives lost jobs, and is stored once."""

import re
import subprocess
import sys
from datetime import timedelta

import pytest
from django.conf import settings
from django.urls import reverse
from django.utils import timezone

from game.models import Player, Pov
from game.models.queries import finished_rounds
from game.review import queries, services
from game.review.coach import judging
from game.review.coach.verdicts import Grade, Verdict
from game.review.models import Analysis
from game.rules.seats import VIEWER
from game.services import background, play
from tests.review.rounds import analysed, dealt, mistake, sign_in, url
from tests.support.matches import own, play_match, reread, settled

pytestmark = pytest.mark.django_db


@pytest.fixture
def judged(monkeypatch):
    """Stands in for the search. It lists the views judged, and calls `meanwhile` at each."""

    class Views(list):
        def meanwhile(self):
            pass

    views = Views()

    def judge(view, move, tips):
        views.append(view)
        views.meanwhile()
        return Verdict(len(view.board.moves), move, Grade.BEST, move)

    monkeypatch.setattr(judging, "judge", judge)
    return views


def make_overdue():
    Analysis.objects.update(due_at=timezone.now() - timedelta(seconds=1))


def test_the_real_coach_stores_its_verdicts_and_leaves_the_match_alone(client, closed, jobs):
    version = closed.match.version
    assert "<progress" in client.get(url("round", closed)).text
    jobs.run()
    analysis = Analysis.objects.get()
    decisions = judging.choices(closed.state, VIEWER)
    assert [each.move for each in analysis.verdicts] == [move for _, move in decisions]
    assert analysis.cost == sum(each.points for each in analysis.verdicts if each.is_mistake)
    assert "<progress" not in client.get(url("round", closed)).text
    assert reread(closed).match.version == version


def test_stepping_and_polling_queue_one_job_on_the_reviews_queue(client, closed, monkeypatch):
    queued = []
    monkeypatch.setattr(background, "submit", lambda *_, queue: queued.append(queue) or True)
    for address in (url("round", closed), url("trick", closed, 2), url("status", closed)):
        assert client.get(address).status_code == 200
    assert queued == [background.Queue.REVIEWS]


def test_progress_rises_and_then_tells_the_page_to_reload(client, closed, jobs, judged):
    client.get(url("round", closed))
    seen = []
    judged.meanwhile = lambda: seen.append(client.get(url("status", closed)).text)
    jobs.run()
    percents = [int(re.search(r'value="(\d+)"', each)[1]) for each in seen]
    assert percents == sorted(set(percents))
    assert percents[-1] > 0.8 * services.JUDGING_PERCENT
    done = client.get(url("status", closed))
    assert done.status_code == 286
    assert "analysed" in done["HX-Trigger"]


def test_a_second_copy_of_the_job_does_nothing_during_or_after(closed, jobs, judged):
    services.request_analysis(Pov.of_host(closed))
    judged.meanwhile = lambda: services.analyse_round(closed.pk)
    jobs.run()
    stored = Analysis.objects.values().get()
    make_overdue()
    services.request_analysis(Pov.of_host(closed))
    services.analyse_round(closed.pk)
    assert not jobs
    assert len(judged) == len(stored["findings"])
    assert Analysis.objects.get().finished_at == stored["finished_at"]


def test_a_job_that_the_queue_lost_is_queued_again(client, closed, jobs, judged):
    client.get(url("round", closed))
    jobs.clear()
    make_overdue()
    client.get(url("status", closed))
    jobs.run()
    assert Analysis.objects.get().finished


def test_a_job_that_died_halfway_is_taken_over(client, closed, jobs, judged):
    client.get(url("round", closed))
    judged.meanwhile = lambda: 1 / (3 - len(judged))
    with pytest.raises(ZeroDivisionError):
        jobs.run()
    make_overdue()
    Analysis.objects.update(requested_at=timezone.now() - timedelta(minutes=1))
    assert "tager længere tid" in client.get(url("status", closed)).text
    jobs.run()
    assert Analysis.objects.get().finished


def test_a_dead_broker_leaves_the_page_working_and_is_tried_again(client, closed, jobs, judged):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(background, "submit", lambda *_, queue: False)
        assert "open-table" in client.get(url("round", closed)).text
    assert Analysis.objects.get().due_at <= timezone.now() + services.BROKER_PATIENCE
    make_overdue()
    client.get(url("status", closed))
    jobs.run()
    assert Analysis.objects.get().finished


def test_deleting_the_player_stops_the_job_and_leaves_no_row(closed, jobs, judged):
    services.request_analysis(Pov.of_host(closed))
    judged.meanwhile = Player.objects.all().delete
    jobs.run()
    assert len(judged) == 1
    assert not Analysis.objects.exists()


def test_a_match_is_analysed_some_rounds_at_a_time(client, jobs, judged, monkeypatch):
    monkeypatch.setattr(services, "MOST_ROUNDS_A_REQUEST", 2)
    match = play_match(dealt()).match
    rounds = finished_rounds(match)
    sign_in(client, rounds[0])
    page = client.post(reverse("review:analyse", args=[match.pk]), follow=True)
    assert "<progress" in page.text
    assert [args for _, args in jobs] == [(each.pk,) for each in rounds[:2]]
    jobs.run()
    assert client.get(reverse("review:status", args=[match.pk])).status_code == 286
    assert queries.unanalysed_rounds(Pov.of_host(rounds[0])) == rounds[2:]


def test_the_export_holds_the_players_own_verdicts(closed):
    verdict = mistake(closed, 40)
    analysed(closed, verdict)
    (row,) = list(queries.export(closed.match.host.player_id))
    assert (row["match"], row["round"], row["cost"]) == (str(closed.match_id), 1, 40)
    assert [Verdict.from_json(each) for each in row["verdicts"]] == [verdict]
    assert list(queries.export(dealt().match.host.player_id)) == []


def test_the_pages_and_the_task_load_no_compiled_search():
    program = (
        "import sys, django; django.setup(); import game.review.views, game.review.tasks;"
        "sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=settings.BASE_DIR).returncode == 0


def test_the_coach_judges_no_card_of_spil_resten(client, jobs, judged):
    round = settled(least_cards=4, where=lambda round: len(round.state.legal_moves()) > 1)
    place = len(round.state.board.moves)
    play.play_the_rest(own(round), round.match.version)
    play.close_round(round)
    sign_in(client, round)
    assert "Du valgte Spil resten" in client.get(url("trick", round, place // 4)).text
    assert "Du valgte Spil resten" not in client.get(url("trick", round, place // 4 - 1)).text
    jobs.run()
    assert judged
    assert all(len(view.board.moves) < place for view in judged)


def test_a_round_that_is_waited_for_goes_before_the_backlog(client, closed, monkeypatch):
    queues = []
    monkeypatch.setattr(background, "submit", lambda *_, queue: queues.append(queue) or True)
    client.post(reverse("review:analyse", args=[closed.match_id]), follow=True)
    client.get(reverse("review:status", args=[closed.match_id]))
    assert queues == [background.Queue.BACKLOG]
    for page in ("round", "status", "bids"):
        client.get(url(page, closed))
    assert queues == [background.Queue.BACKLOG, background.Queue.REVIEWS]
