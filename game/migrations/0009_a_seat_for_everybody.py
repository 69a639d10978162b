"""Every person gets a TakenSeat with their result and totals, and a match loses its owner."""

from itertools import groupby
from typing import Any

import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models

from game.rules.board import Board
from game.rules.moves import parse_moves
from game.rules.scoring import Standing

SCORES = ("score_us", "score_them")
COUNTERS = (
    *("rounds_played", "contracts_bid", "contracts_made", "bags_taken", "nils_bid", "nils_made"),
    *("tricks_bid", "tricks_taken", "rounds_under_bid", "rounds_over_bid"),
)
TOTALS = ", ".join((*SCORES, *COUNTERS))
STATUSES = [("playing", "i gang"), ("won", "vundet"), ("lost", "tabt"), ("given_up", "opgivet")]
OPPOSITE = {"won": "lost", "lost": "won"}

SEAT_THE_OWNERS = [
    f"""INSERT INTO game_takenseat (
        match_id, player_id, number, taken_at, round_number, played, attempt_day, status,
        finished_at, {TOTALS}, name, phrase, away, wants_rematch, kind, level
    ) SELECT
        id, player_id, seat, created_at, round_number, begun_at IS NOT NULL,
        CASE WHEN kind = 'daily' THEN day END, status, finished_at, {TOTALS}, '', '', FALSE, FALSE,
        kind, CASE WHEN finished_at IS NULL THEN '' ELSE level END
    FROM game_match WHERE kind <> 'shared' ORDER BY created_at""",
    # A match's status was its owner's, and is now pair 0's.
    """UPDATE game_match SET status = CASE status WHEN 'won' THEN 'lost' ELSE 'won' END
    WHERE seat IN (1, 3) AND status IN ('won', 'lost')""",
    # A shared match was owned by a player of its own.
    "DELETE FROM game_player WHERE id IN (SELECT player_id FROM game_match WHERE kind = 'shared')",
    "UPDATE game_match SET player_id = NULL WHERE kind = 'shared'",
]


def give_friends_their_results(apps: Apps, _: object) -> None:
    seats = apps.get_model("game", "TakenSeat").objects
    rounds = apps.get_model("game", "Round").objects.filter(match__kind="shared")
    columns = "match", "number", "dealer", "moves", *SCORES, "bags_us", "bags_them"
    in_order = rounds.order_by("match", "number").values_list(*columns).iterator()
    for match_id, rows in groupby(in_order, lambda row: row[0]):
        boards = {
            number: (
                Standing((us, them), tuple(bags)),
                Board.after_moves(dealer, parse_moves(moves)),
            )
            for _, number, dealer, moves, us, them, *bags in rows
        }
        for seat in seats.filter(match=match_id).select_related("match"):
            seats.filter(pk=seat.pk).update(**_result(seat), **_totals(seat, boards))


def _result(seat: Any) -> dict[str, Any]:
    match = seat.match
    if seat.left_in is not None:
        status, finished_at = "given_up", seat.said_at or match.moved_at
    else:
        status = OPPOSITE.get(match.status, match.status) if seat.number % 2 else match.status
        finished_at = match.finished_at
    return {
        "status": status,
        "finished_at": finished_at,
        "level": match.level if finished_at else "",
    }


def _totals(seat: Any, boards: dict[int, tuple[Standing, Board]]) -> dict[str, int]:
    match, pair, totals = seat.match, seat.number % 2, dict.fromkeys(COUNTERS, 0)
    first_uncounted = seat.left_in or match.round_number + bool(match.finished_at)
    for number, (before, board) in boards.items():
        if number >= first_uncounted or not board.over:
            continue
        ours, scores = before.score(board)[pair], before.after(board).scores
        bid, won = board.bids[seat.number] or 0, board.won[seat.number]
        additions = (
            *(1, ours.contract > 0, ours.contract > 0 and ours.made, ours.new_bags),
            *(not bid, not bid and not won, bid, won if bid else 0, won < bid, 0 < bid < won),
        )
        for name, more in zip(COUNTERS, additions, strict=True):
            totals[name] += more
        totals.update(score_us=scores[pair], score_them=scores[1 - pair])
    return totals


def keep_the_tips_sentences(apps: Apps, _: object) -> None:
    rounds = apps.get_model("game", "Round").objects
    for pk, sentence in rounds.exclude(sentence="").values_list("pk", "sentence").iterator():
        rounds.filter(pk=pk).update(tip_reason=sentence)


def check_now(_: Apps, editor: Any) -> None:
    """Postgres alters no table that has checks of foreign keys pending."""
    editor.connection.check_constraints()


def _foreign_key(to: str, related_name: str, **options: Any) -> Any:
    cascade = django.db.models.deletion.CASCADE
    return models.ForeignKey(to, cascade, related_name=related_name, db_index=False, **options)


class Migration(migrations.Migration):
    dependencies = [("game", "0008_player_seen_at")]

    operations = [
        migrations.RenameField("round", "tip_reason", "sentence"),
        migrations.AddField("round", "tip_reason", models.JSONField(blank=True, null=True)),
        migrations.AddField(
            "round", "tip_by_stand_in", models.BooleanField(default=False, db_default=False)
        ),
        migrations.AddField(
            "takenseat",
            "kind",
            models.CharField(default="shared", max_length=8),
            preserve_default=False,
        ),
        migrations.AddField("takenseat", "level", models.CharField(blank=True, max_length=6)),
        migrations.AddField("takenseat", "attempt_day", models.DateField(blank=True, null=True)),
        migrations.AddField(
            "takenseat",
            "status",
            models.CharField(choices=STATUSES, default="playing", max_length=8),
        ),
        migrations.AddField(
            "takenseat", "finished_at", models.DateTimeField(blank=True, null=True)
        ),
        *(migrations.AddField("takenseat", n, models.IntegerField(default=0)) for n in SCORES),
        *(
            migrations.AddField("takenseat", name, models.PositiveIntegerField(default=0))
            for name in COUNTERS
        ),
        migrations.AlterField("takenseat", "name", models.CharField(blank=True, max_length=20)),
        migrations.AlterField("takenseat", "match", _foreign_key("game.match", "taken_seats")),
        migrations.AlterField("takenseat", "player", _foreign_key("game.player", "taken_seats")),
        migrations.AddIndex(
            "takenseat", models.Index(fields=["player", "-finished_at"], name="seat_by_player")
        ),
        migrations.AddConstraint(
            "takenseat",
            models.UniqueConstraint(fields=("attempt_day", "player"), name="one_attempt_a_day"),
        ),
        migrations.AlterField("match", "player", _foreign_key("game.player", "matches", null=True)),
        migrations.RunPython(give_friends_their_results),
        migrations.RunPython(keep_the_tips_sentences),
        migrations.RunSQL(SEAT_THE_OWNERS),
        migrations.RunPython(check_now),
        migrations.RemoveField("round", "sentence"),
        migrations.RemoveConstraint("match", "one_first_attempt_a_day"),
        *(
            migrations.RemoveIndex("match", name)
            for name in ("match_by_player", "ended_by_player", "results_by_day")
        ),
        *(migrations.RemoveField("match", name) for name in ("player", "seat", *SCORES, *COUNTERS)),
        migrations.AddField(
            "match",
            "players",
            models.ManyToManyField(
                related_name="matches", through="game.TakenSeat", to="game.player"
            ),
        ),
    ]
