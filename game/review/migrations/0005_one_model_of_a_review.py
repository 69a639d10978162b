import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("learn", "0004_retries_follow_their_reviews"),
        ("review", "0004_every_review_has_a_seat"),
    ]
    operations = [
        migrations.DeleteModel("Analysis"),
        migrations.RenameModel("SeatAnalysis", "Analysis"),
        migrations.AlterField(
            "analysis",
            "round",
            models.ForeignKey(
                "game.round", django.db.models.deletion.CASCADE, related_name="analyses"
            ),
        ),
        migrations.AddField("analysis", "puzzles", models.JSONField(blank=True, null=True)),
    ]
