from django.db import migrations

import games.models.base

DROPPED = "map_id map_name rows cubes public rated quick on_timeout clock_start clock_increment clock_cap winner"


class Migration(migrations.Migration):
    dependencies = [("games", "0003_fill_options_and_confirmations")]

    operations = [
        migrations.RemoveIndex("game", "game_public"),
        *(migrations.RemoveField("game", name) for name in DROPPED.split()),
        migrations.AlterField("game", "options", games.models.base.StructField(editable=False)),
    ]
