"""When the server's recurring work was last done, and when it was down."""

from datetime import datetime, timedelta

from django.db import models

SHORTEST_OUTAGE = timedelta(seconds=10)


class Heartbeat(models.Model):
    """When some recurring work was last known to be done: the sweep, a purge, a backup, or reading replies."""

    name = models.CharField(primary_key=True, max_length=20)
    at = models.DateTimeField()
    steady_since = models.DateTimeField(null=True, help_text="The end of the latest outage.")
    deaf_since = models.DateTimeField(null=True, help_text="Set while replies cannot be read.")
    # After an outage every clock is read again, in the order of the games' ids. Null once that is done.
    clocks_read_to = models.CharField(max_length=10, null=True)  # noqa: DJ001

    @classmethod
    def last(cls, name: str) -> datetime | None:
        return cls.objects.filter(name=name).values_list("at", flat=True).first()

    @classmethod
    def note(cls, name: str, at: datetime) -> None:
        cls.objects.update_or_create(name=name, defaults={"at": at})

    def outages(self, since: datetime, now: datetime) -> list[tuple[datetime, datetime]]:
        """For the sweep's heartbeat: the outages that reach past `since`, with one that is not yet recorded."""
        outages = [(self.at, now)] if now - self.at > SHORTEST_OUTAGE else []
        if self.deaf_since:
            outages.append((self.deaf_since, now))
        if self.steady_since and self.steady_since > since:
            outages += Outage.objects.filter(end__gt=since).values_list("start", "end")
        return outages


class Outage(models.Model):
    """A time with no sweep, or in which replies could not be read. It does not count against anyone's clock."""

    start = models.DateTimeField()
    end = models.DateTimeField(db_index=True)
