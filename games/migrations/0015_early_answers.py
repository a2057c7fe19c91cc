import games.models.base
import rules.early_answers
from django.db import migrations


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0014_fill_mail_choices'),
    ]

    operations = [
        migrations.AddField(
            model_name='seat',
            name='early_answers',
            field=games.models.base.StructField(default=rules.early_answers.EarlyAnswers, editable=False),
        ),
    ]
