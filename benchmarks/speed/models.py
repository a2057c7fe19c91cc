from typing import ClassVar, Self

from django.db import models


class BareRow(models.Model):
    # Spelt out, since the type checker knows only the models of installed apps.
    objects: ClassVar["models.Manager[Self]"] = models.Manager()

    class Meta:
        abstract = True


class BareToken(BareRow):
    digest = models.CharField(max_length=64, unique=True)


class BareState(BareRow):
    version = models.IntegerField(default=0)
    state = models.TextField()


class BareMove(BareRow):
    state = models.ForeignKey(BareState, models.CASCADE)
    text = models.TextField()
