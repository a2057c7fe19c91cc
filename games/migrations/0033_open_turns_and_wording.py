import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0032_fair_shares'),
    ]

    operations = [
        migrations.CreateModel(
            name='OpenTurn',
            fields=[
                ('game', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='+', serialize=False, to='games.game')),
                ('version', models.PositiveIntegerField()),
                ('left_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('due_at', models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.AddField(
            model_name='replyaddress',
            name='wording',
            field=models.BinaryField(default=b''),
        ),
    ]
