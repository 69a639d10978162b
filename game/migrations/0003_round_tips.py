from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0002_match_seat"),
    ]

    operations = [
        migrations.AddField(
            model_name="round",
            name="tips",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
    ]
