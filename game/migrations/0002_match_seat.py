from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("game", "0001_initial")]
    operations = [
        migrations.AddField(
            model_name="match",
            name="seat",
            field=models.PositiveSmallIntegerField(db_default=0, default=0, verbose_name="plads"),
        ),
    ]
