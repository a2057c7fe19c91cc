from django.db import models


class BareToken(models.Model):
    digest = models.CharField(max_length=64, unique=True)


class BareState(models.Model):
    version = models.IntegerField(default=0)
    state = models.TextField()


class BareMove(models.Model):
    state = models.ForeignKey(BareState, models.CASCADE)
    text = models.TextField()
