from typing import Any

from django.db import migrations, models


def end_coaching_of_old_hands(apps: Any, _: object) -> None:
    accounts = apps.get_model("games", "Account").objects
    finished = models.Count("seats", filter=models.Q(seats__game__status="finished"))
    accounts.filter(pk__in=accounts.alias(finished=finished).filter(finished__gte=3).values("pk")).update(coaching="off")


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0010_links_and_declined_seats'),
    ]

    operations = [
        migrations.AddField(
            model_name='account',
            name='coaching',
            field=models.CharField(choices=[('at_first', 'at_first'), ('on', 'on'), ('off', 'off')], default='at_first', max_length=8),
        ),
        migrations.AddField(
            model_name='seat',
            name='note',
            field=models.TextField(blank=True, default=''),
        ),
        migrations.RunPython(end_coaching_of_old_hands, migrations.RunPython.noop),
    ]
