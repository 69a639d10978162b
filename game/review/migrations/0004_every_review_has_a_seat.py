"""The reviews of lone matches join those of shared ones. Lær's answers follow in its own step."""

import re

from django.apps.registry import Apps
from django.db import migrations

COLUMNS = "requested_at due_at running percent finished_at findings whys cost themes".split()  # noqa: SIM905
SEATS = {"Oskar": 1, "Mille": 2, "Freja": 3}

COPY = f"""
    INSERT INTO review_seatanalysis (seat_id, round_id, {", ".join(COLUMNS)})
    SELECT seat.id, old.round_id, {", ".join(f"old.{name}" for name in COLUMNS)}
    FROM review_analysis old JOIN game_takenseat seat ON seat.match_id = old.match_id
    ORDER BY old.round_id
"""


def leave_gaps_for_the_names(apps: Apps, _: object) -> None:
    """A shared match's verdicts called the others Oskar, Mille and Freja, whoever sat there."""

    def gap(found: re.Match[str]) -> str:
        return f"{{{'owners' if found[2] else 'names'}[{SEATS[found[1]]}]}}"

    for analysis in apps.get_model("review", "SeatAnalysis").objects.iterator(200):
        for verdict in analysis.findings:
            verdict["reason"] = re.sub(r"\b(Oskar|Mille|Freja)(s?)\b", gap, verdict["reason"])
        analysis.save(update_fields=["findings"])


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0009_a_seat_for_everybody"),
        ("review", "0003_reasons_for_the_computers_moves"),
    ]
    operations = [migrations.RunPython(leave_gaps_for_the_names), migrations.RunSQL([COPY])]
