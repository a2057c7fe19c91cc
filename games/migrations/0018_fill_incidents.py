import json
from bisect import bisect_right
from collections import defaultdict
from datetime import datetime
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Q, TextField
from django.db.models.functions import Cast

# The log has resignations and substitutes already, and the rest came before the start.
NOT_INCIDENTS = ("declined", "withdrawn", "left", "resigned", "substituted")


def copy_from_feeds(apps: Apps, schema_editor: object) -> None:
    """Feeds go back 90 days. Each item's time places it between two submissions."""
    feed, log, incident = (apps.get_model("games", name) for name in ("FeedItem", "Submission", "Incident"))
    wanted = Q(text__startswith='{"type":"notice"') | Q(text__startswith='{"type":"timed_out"')
    items = feed.objects.annotate(text=Cast("news", TextField())).filter(wanted).order_by("pk")
    by_game: dict[str, list[dict[str, Any]]] = defaultdict(list)
    # Each player's feed has a copy.
    for news in map(json.loads, dict.fromkeys(items.values_list("text", flat=True))):
        if news.get("what") not in NOT_INCIDENTS:
            by_game[news["game"]].append(news)
    for game, found in by_game.items():
        made = list(log.objects.filter(game=game).order_by("number").values_list("created_at", "number"))
        times, rows = [at for at, _ in made], []
        for news in found if made else ():
            # The notice of a replacement was made just before the submission that it tells of.
            count = bisect_right(times, datetime.fromisoformat(news["at"])) + (news.get("what") == "replaced")
            rows.append(incident(game_id=game, version=made[min(max(count, 1), len(made)) - 1][1], news=news))
        incident.objects.bulk_create(rows)


def add_results(apps: Apps, schema_editor: object) -> None:
    game, seat, incident = (apps.get_model("games", name) for name in ("Game", "Seat", "Incident"))
    first: dict[str, list[str]] = defaultdict(list)
    for game_id, number in seat.objects.filter(rank=1).values_list("game", "number"):
        first[game_id].append(("red", "blue", "green", "yellow")[number])
    rows = []
    for pk, version, at, ending in game.objects.filter(status="finished").values_list(
        "pk", "version", "finished_at", "ending"
    ):
        winner = first[pk][0] if len(first[pk]) == 1 else None
        news = {"type": "game_finished", "at": at, "game": pk, "winner": winner, "ending": ending}
        rows.append(incident(game_id=pk, version=version, news=news))
    incident.objects.bulk_create(rows, batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("games", "0017_incidents")]

    operations = [migrations.RunPython(copy_from_feeds), migrations.RunPython(add_results)]
