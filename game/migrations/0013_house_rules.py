from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0012_milestones_that_were_told"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="house_rules",
            field=models.CharField(blank=True, db_default="", default="", max_length=200),
        ),
        migrations.AddField(
            model_name="round",
            name="looked",
            field=models.CharField(blank=True, db_default="", default="", max_length=4),
        ),
        migrations.AddField(
            model_name="takenseat",
            name="by_house_rules",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
