"""A group's Discord or Slack channel: a webhook that follows one game, or all the games of a competition."""

from datetime import datetime, timedelta

from django.db.models import F, Q, QuerySet

from games.models import Account, ChannelPlace, Competition, Game, Token, Webhook
from games.models.games import UNFINISHED
from games.models.webhooks import ChatFormat
from games.problems import Problem
from games.services.notifications import webhooks

MOST_CHANNELS = 30
# After the end, this is time enough for the last post to get through.
KEPT = timedelta(days=7)


def of(subject: Game | Competition) -> Webhook | None:
    return Webhook.objects.select_related("account").filter(**_field_for(subject)).first()


def attach(
    subject: Game | Competition, *, account: Account, by: Token | None, url: str, format: ChatFormat | None
) -> bool:
    """Give a locked game or competition this channel, in place of any other. Gives whether that is a change."""
    url = webhooks.clean_url(url)
    chat = format or webhooks.format_of(url)
    if chat == "standard":
        detail = "That is not the address of a Discord or Slack webhook. Copy it from the channel's integrations."
        raise Problem("invalid_webhook_url", detail)
    earlier = of(subject)
    if earlier and (earlier.url, earlier.format, earlier.enabled) == (url, chat, True):
        return False
    detach(subject)
    if _in_use(account.webhooks.all()).count() >= MOST_CHANNELS:
        detail = f"You have added channels to {MOST_CHANNELS} unfinished games and competitions, which is the most."
        raise Problem("limit_reached", detail)
    channel = webhooks.add(account, made_by=by, url=url, format=chat, **_field_for(subject))
    _begin_from_now(channel)
    webhooks.ping(channel)
    return True


def _begin_from_now(channel: Webhook) -> None:
    """A game's channel is shown the board at once. A competition's begins with each game's next move."""
    running = games_of(channel).filter(status="playing").values("version", "wait_number", game_id=F("pk"))
    ChannelPlace.objects.bulk_create(ChannelPlace(webhook=channel, **place) for place in running)
    if channel.game_id:
        channel.places.update(wait_number=0)


def detach(subject: Game | Competition) -> bool:
    """Gives whether it had a channel."""
    if channel := of(subject):
        webhooks.end(channel)
    return channel is not None


def games_of(channel: Webhook) -> QuerySet[Game]:
    if channel.game_id:
        return Game.objects.filter(pk=channel.game_id)
    return Game.objects.filter(competition=channel.competition_id)


def next_untold(channel: Webhook) -> Game | None:
    """The game whose news has waited longest. A channel whose owner can no longer see its games is ended."""
    untold = webhooks.untold_games(channel) & games_of(channel)
    game = Game.find(untold.order_by("updated_at").values_list("pk", flat=True).first())
    if game and not game.is_visible_to(channel.account):
        webhooks.end(channel)
        return None
    return game


def told_up_to(channel: Webhook, game: Game) -> int:
    """The version that the channel has last heard of."""
    return channel.places.filter(game=game).values_list("version", flat=True).first() or 0


def note_told(channel: Webhook, game: Game) -> None:
    if game.status == "finished":
        channel.places.filter(game=game).delete()
    else:
        channel.places.update_or_create(game=game, defaults={"version": game.version, "wait_number": game.wait_number})


def purge(now: datetime) -> None:
    """A channel's address is a password, so it is not kept once its game or competition is over."""
    is_recent = Q(game__updated_at__gt=now - KEPT) | Q(competition__finished_at__gt=now - KEPT)
    Webhook.objects.channels().exclude(pk__in=_in_use(Webhook.objects.all())).exclude(is_recent).delete()


def _in_use(among: QuerySet[Webhook]) -> QuerySet[Webhook]:
    return among.filter(Q(game__status__in=UNFINISHED) | Q(competition__in=Competition.objects.unfinished()))


def _field_for(subject: Game | Competition) -> dict[str, str]:
    return {"game_id" if isinstance(subject, Game) else "competition_id": subject.pk}
