"""What must be true afterwards. Each check yields what it finds wrong."""

from collections import Counter, defaultdict
from datetime import timedelta
from itertools import pairwise

from django.utils import timezone

from games.mail.addressing import message_id_of
from games.models import Competition, FeedItem, Game, Mail, Outage, Seat, Submission
from games.news import CompetitionResult, TimedOut, YourTurn
from games.services.competitions import tables
from games.services.upkeep import audit
from tests.faults.ledger import Acknowledged
from tests.faults.tables import SHORT_CLOCK


def acknowledged_submissions_are_stored_exactly_once(rig, ledger):
    stored = Counter(
        Acknowledged(
            row.game_id, row.number, row.player, row.source, tuple(s.order for s in row.steps if not s.automatic)
        )
        for row in Submission.objects.filter(source__in=("api", "mail")).iterator()
    )
    told = Counter(ledger.acknowledged)
    yield from (f"acknowledged, and not stored: {each}" for each in told - stored)
    # Players repeat a request until it is answered, so nothing is stored behind their backs either.
    yield from (f"stored, and never acknowledged: {each}" for each in stored - told)


def records_replay_to_their_snapshots(rig, ledger):
    yield from (f"game {game_id}: {fault}" for game_id in audit.game_ids() if (fault := audit.fault_of(game_id)))


def games_are_made_once_and_finish(rig, ledger):
    if (made := Game.objects.count()) != len(ledger.games):
        yield f"{len(ledger.games)} games were asked for, and {made} were made"
    yield from (f"{game} is still {game.status}" for game in Game.objects.exclude(status="finished"))


def each_result_of_a_league_counts_exactly_once(rig, ledger):
    if not Competition.objects.exists():
        yield "no league was played"
    for league in Competition.objects.all():
        games = list(league.games.all())
        pairs = {frozenset(seat.account_id for seat in game.seating) for game in games}
        if (league.status, len(games), len(pairs)) != ("finished", 6, 6):
            yield f"{league} is {league.status}, with {len(games)} games of {len(pairs)} pairs"
        wins = Counter(game.seat(game.winner).name for game in games if game.winner)
        points = Counter({row.entrant.name: row.points for row in tables.whole(league).rows})
        if wins != points:
            yield f"{league} has the points {points} for the wins {wins}"
        feed = [item.news for item in league.organiser.feed.all()]
        told = Counter(
            each.game for each in feed if isinstance(each, CompetitionResult) and each.competition == league.pk
        )
        if told != Counter(game.pk for game in games):
            yield f"the organiser of {league} was told these results: {told}"


def every_wait_on_a_person_was_notified(rig, ledger):
    turns = Counter((news.game, news.version, news.color) for news in _news(YourTurn))
    mails = Counter((data["game"], data["version"], data["color"]) for data in _mail_data("your_turn"))
    yield from (f"told twice: {wait}" for wait, times in turns.items() if times > 1)
    yield from (f"in the feed or the outbox, and not both: {wait}" for wait in (turns - mails) + (mails - turns))
    log = Submission.objects.order_by("game", "number").values_list("game", "number", "player", "source")
    for (_, before, last_mover, _), (game, _, mover, source) in pairwise(log):
        if source in ("api", "mail", "autopilot") and mover != last_mover and (game, before, mover) not in turns:
            yield f"game {game} waited on {mover} at version {before}, and did not say so"


def mail_that_is_ready():
    """A nudge is meant to wait for an hour."""
    return Mail.objects.exclude(kind="nudge", ready_at__gt=timezone.now())


def mail_that_was_wanted_and_true_arrived(rig, ledger):
    arrived = {str(message["Message-ID"]) for _, message in rig.smtp.received}
    answered = {str(message["In-Reply-To"]) for _, message in rig.smtp.received}
    for mail in mail_that_is_ready().exclude(account__mail="none").select_related("game"):
        overtaken = (
            mail.status == "dropped"
            and mail.kind in ("your_turn", "invited", "nudge")
            and mail.wait_number < mail.game.wait_number
        )
        # A receipt may ride in the next turn mail, which then answers the same reply.
        was_carried = mail.kind == "answer" and mail.data["in_reply_to"] in answered
        if not (was_carried or overtaken or _is_needless_start(mail)) and message_id_of(mail) not in arrived:
            yield f"a {mail.kind} mail of game {mail.game_id} is {mail.status}, and never arrived: {mail.fate}"


def _is_needless_start(mail):
    """The invitation to answer ahead is dropped among bots, and once its reader has been asked in turn."""
    if (mail.kind, mail.status) != ("game_started", "dropped"):
        return False
    people = mail.game.seats.filter(account__isnull=False, retired="").count()
    return people < 2 or mail.game.mail_sent.filter(kind="your_turn", account=mail.account, pk__gt=mail.pk).exists()


def no_timeout_fired_twice_or_early(rig, ledger):
    outages, by_seat = list(Outage.objects.all()), defaultdict(list)
    for news in _news(YourTurn, TimedOut):
        by_seat[news.game, news.color if isinstance(news, YourTurn) else news.player].append(news)
    for (game, color), items in by_seat.items():
        for turn, timeout in pairwise([None, *items]):
            if not isinstance(timeout, TimedOut):
                continue
            if not isinstance(turn, YourTurn):
                yield f"{color} timed out twice in one wait of game {game}"
            elif timeout.at < turn.deadline + _time_given_back(outages, turn, timeout):
                yield f"{color} timed out at {timeout.at} in game {game}, with a deadline of {turn.deadline}"
    if (fired := len(list(_news(TimedOut)))) != (mailed := len(_mail_data("timed_out"))):
        yield f"{fired} timeouts fired, and {mailed} mails told of them"


def _time_given_back(outages, turn, timeout):
    began = turn.deadline - timedelta(seconds=SHORT_CLOCK)
    known = [each for each in outages if began < each.end <= timeout.at and each.start < turn.deadline]
    return sum((each.end - max(each.start, began) for each in known), timedelta())


def no_process_crashed(rig, ledger):
    yield from rig.crashes
    yield from (f"{log.name} has a traceback" for log in rig.folder.glob("*.log") if "Traceback" in log.read_text())


def _news(*kinds):
    """Each item once, from the feed of the player whom it is about."""
    colors = {(seat.game_id, seat.account_id): seat.color for seat in Seat.objects.all()}
    for item in FeedItem.objects.order_by("pk").iterator():
        if isinstance(news := item.news, kinds):
            about = news.color if isinstance(news, YourTurn) else news.player
            if about == colors[news.game, item.account_id]:
                yield news


def _mail_data(kind):
    return list(Mail.objects.filter(kind=kind).values_list("data", flat=True))


def count_timeouts():
    return len(_mail_data("timed_out"))


CHECKS = [
    acknowledged_submissions_are_stored_exactly_once,
    records_replay_to_their_snapshots,
    games_are_made_once_and_finish,
    each_result_of_a_league_counts_exactly_once,
    every_wait_on_a_person_was_notified,
    mail_that_was_wanted_and_true_arrived,
    no_timeout_fired_twice_or_early,
    no_process_crashed,
]
