from typing import Any

import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models


def point_at_the_copies(apps: Apps, editor: Any) -> None:
    """A lone match's review had its round's id."""
    copies = apps.get_model("review", "SeatAnalysis").objects
    copy = copies.filter(round=models.OuterRef("analysis")).values("pk")
    apps.get_model("learn", "Retry").objects.update(copy=models.Subquery(copy))
    editor.connection.check_constraints()  # or Postgres would not alter the table


def _review(related_name: str, **options: Any) -> Any:
    cascade = django.db.models.deletion.CASCADE
    return models.ForeignKey(
        "review.seatanalysis", cascade, related_name=related_name, db_index=False, **options
    )


class Migration(migrations.Migration):
    dependencies = [
        ("learn", "0003_reasons_with_measured_causes"),
        ("review", "0004_every_review_has_a_seat"),
    ]
    operations = [
        migrations.AddField("retry", "copy", _review("+", null=True)),
        migrations.RunPython(point_at_the_copies),
        migrations.RemoveConstraint("retry", "one_retry_a_day"),
        migrations.RemoveField("retry", "analysis"),
        migrations.RenameField("retry", "copy", "analysis"),
        migrations.AlterField("retry", "analysis", _review("retries")),
        migrations.AddConstraint(
            "retry",
            models.UniqueConstraint(fields=("analysis", "place", "day"), name="one_retry_a_day"),
        ),
        migrations.RenameModel("Progress", "LessonProgress"),
    ]
