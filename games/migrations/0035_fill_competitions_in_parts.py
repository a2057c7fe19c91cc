"""Give stored competitions and ratings the rows that rulings now work from. No order and no rating changes."""

from typing import Any

from django.db import migrations
from django.db.models import F
from django.utils import timezone


def link_matches(apps: Any, schema_editor: Any) -> None:
    match = apps.get_model("games", "Match")
    link = match.entered.through
    rows = (link(match_id=pk, entrant_id=each) for pk, ids in match.objects.values_list("pk", "entrants") for each in ids)
    link.objects.bulk_create(rows, batch_size=500)


def mark_waiting_divisions(apps: Any, schema_editor: Any) -> None:
    """A match may be waiting for someone's vacation to end."""
    due = apps.get_model("games", "DueDivision")
    running = {"competition__format": "league", "competition__status": "running"}
    waiting = apps.get_model("games", "Match").objects.filter(status="waiting", **running)
    for competition, number in set(waiting.values_list("competition", "division")):
        due.objects.create(competition_id=competition, number=number, due_at=timezone.now())


def begin_ladder_steps(apps: Any, schema_editor: Any) -> None:
    """A ladder's first order was not kept, so its steps begin from the order that it has now."""
    step = apps.get_model("games", "LadderStep")
    for ladder in apps.get_model("games", "Competition").objects.filter(format="ladder").exclude(started_at=None):
        places = ladder.entrants.exclude(status__in=("invited", "refused", "replaced"))
        entrants = list(places.order_by(F("seed").asc(nulls_last=True), "pk"))
        steps = [step(competition=ladder, what="joined", entrant=each) for each in entrants]
        steps += [step(competition=ladder, what="left", entrant=each) for each in entrants if each.status != "entered"]
        for match in ladder.matches.exclude(decided_at=None).order_by("decided_at", "pk"):
            winner = match.entrants[match.ranks.index(1)] if match.ranks.count(1) == 1 else None
            steps.append(step(competition=ladder, what="result", match=match, entrant_id=winner))
        step.objects.bulk_create(steps, batch_size=500)


def record_rating_changes(apps: Any, schema_editor: Any) -> None:
    """Only the change in what is shown was kept, so all of it is put down to the estimate of skill."""
    change = apps.get_model("games", "RatingChange")
    for model in ("Seat", "FormerPlayer"):
        rated = apps.get_model("games", model).objects.filter(rating_change__isnull=False, account__rating__isnull=False)
        rows = (
            change(rating_id=account, game_id=game, mu=shown, sigma=0, weight=1)
            for account, game, shown in rated.values_list("account", "game", "rating_change")
        )
        change.objects.bulk_create(rows, batch_size=500)


def unrate_running_games(apps: Any, schema_editor: Any) -> None:
    """Those that their organiser plays in, or in which a ruling has seated a substitute or removed a player."""
    games = apps.get_model("games", "Game").objects
    for game in games.filter(status="playing", rated=True).exclude(competition=None).select_related("competition"):
        removed = game.competition.entrants.filter(status="removed").values_list("account", flat=True)
        partial = game.seats.filter(account__in=[game.competition.organiser_id, *removed])
        if partial.exists() or game.former_players.exists():
            games.filter(pk=game.pk).update(options=game.options | {"rated": False})


class Migration(migrations.Migration):
    dependencies = [("games", "0034_competitions_in_parts")]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (link_matches, mark_waiting_divisions, begin_ladder_steps, record_rating_changes, unrate_running_games)
    ]
