"""An account as its owner sees it, and as others do."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from games.models import Account, Address, Rating, Token
from games.models.credentials import Scope
from games.services.accounts.preferences import (
    Coach,
    DiscordId,
    EndsTurns,
    MailInvitations,
    MailReminders,
    PassesChat,
    SlackId,
    TurnMail,
)
from games.services.clocks import vacations
from games.services.notifications import delivery_preferences
from games.sleeping_hours import SleepingHours
from rules.standing import StandingOrders

RowId = Annotated[int, Meta(ge=1, lt=2**53, description="Its id.")]
PlayerName = Annotated[str, Meta(min_length=1, max_length=200, description="A player's name, in any case, or id.")]
PlayerId = Annotated[str, Meta(description="It never changes, and serves wherever a name does.")]
Expiry = Annotated[datetime | None, Meta(description="When it stops working. An app renews its own.")]
OnlyGame = Annotated[str | None, Meta(description="The id of the game that it is limited to.")]


class RatingView(Struct, frozen=True):
    """An OpenSkill rating. `rating` is `mu` less three times `sigma`."""

    rating: float
    mu: float
    sigma: float
    games: int
    provisional: Annotated[
        bool,
        Meta(description=f"Until its games add up to {Rating.PROVISIONAL_GAMES}. Short and repeated ones count less."),
    ]


class Profile(Struct, frozen=True):
    """What anyone may know of a player."""

    id: PlayerId
    name: str
    is_bot: bool
    rating: Annotated[RatingView | None, Meta(description="Null until a rated game has ended.")]
    created_at: datetime


class VacationView(Struct, frozen=True):
    """While you are away, your clocks stand still."""

    until: datetime | None
    seconds_left: Annotated[int, Meta(description="Of this calendar year's budget.")]


class Me(Struct, frozen=True):
    """Your account."""

    id: PlayerId
    name: str
    email: Annotated[str | None, Meta(description="Your main address; null without the `account` scope.")]
    is_bot: bool
    time_zone: str
    mail: TurnMail
    mail_reminders: MailReminders
    mail_invitations: MailInvitations
    coach: Coach
    reminders: tuple[int, ...]
    sleeping_hours: SleepingHours | None
    standing_orders: StandingOrders
    vacation: VacationView
    rating: RatingView | None
    created_at: datetime
    passes_chat: PassesChat
    ends_turns: EndsTurns
    discord_id: DiscordId
    slack_id: SlackId
    games_mailed_anyway: Annotated[
        list[str], Meta(description="While `mail` is `none`: the ids of the games whose own choice still sends mail.")
    ]


class Maker(Struct, frozen=True):
    """The token that made something."""

    id: int
    label: str


MadeBy = Annotated[Maker | None, Meta(description="Null if no token that still exists made it.")]


class AddressView(Struct, frozen=True):
    """A verified address. Mail goes to the main one, and you can play from any."""

    id: int
    email: str
    main: bool
    paused_at: Annotated[datetime | None, Meta(description="When a bounce paused mail to it. Signing in lifts that.")]
    made_by: MadeBy


class AppView(Struct, frozen=True):
    """An app that you signed in to with OAuth. The token's `label` is the name that it claims."""

    client_id: str
    redirect_uri: Annotated[str | None, Meta(description="Where you were sent back to. Null for the device flow.")]


class TokenView(Struct, frozen=True):
    """An API token, without its secret."""

    id: int
    label: str
    scopes: tuple[Scope, ...]
    created_at: datetime
    last_used_at: Annotated[datetime | None, Meta(description="To within five minutes.")]
    made_by: MadeBy
    app: AppView | None
    expires_at: Expiry
    game: OnlyGame


class IssuedToken(Struct, frozen=True):
    """A new API token. `token` is shown only this once."""

    token: str
    id: int
    label: str
    scopes: tuple[Scope, ...]
    name: Annotated[str, Meta(description="The account's name.")]
    expires_at: Expiry
    game: OnlyGame


def show_profile(account: Account) -> Profile:
    return Profile(account.player_id, account.name, account.is_bot, _show_rating(account), account.created_at)


def show_me(account: Account, *, with_email: bool) -> Me:
    main = account.main_address if with_email else None
    return Me(
        id=account.player_id,
        name=account.name,
        email=main.email if main else None,
        is_bot=account.is_bot,
        time_zone=account.time_zone,
        mail=account.mail,
        mail_reminders=account.mail_reminders,
        mail_invitations=account.mail_invitations,
        coach=account.coach,
        reminders=account.reminders,
        sleeping_hours=account.sleeping_hours,
        standing_orders=account.standing_orders or StandingOrders(),
        vacation=show_vacation(account),
        rating=_show_rating(account),
        created_at=account.created_at,
        passes_chat=account.passes_chat,
        ends_turns=account.ends_turns,
        discord_id=account.discord_id,
        slack_id=account.slack_id,
        games_mailed_anyway=delivery_preferences.games_mailed_anyway(account),
    )


def show_vacation(account: Account) -> VacationView:
    return VacationView(account.away_until, int(vacations.budget_left(account).total_seconds()))


def show_maker(token: Token | None) -> Maker | None:
    return Maker(token.pk, token.label) if token else None


def show_address(address: Address) -> AddressView:
    return AddressView(address.pk, address.email, address.is_main, address.paused_at, show_maker(address.made_by))


def show_token(token: Token) -> TokenView:
    connection = getattr(token, "connection", None)
    app = AppView(connection.app_id, connection.redirect_uri or None) if connection else None
    return TokenView(
        id=token.pk,
        label=token.label,
        scopes=token.scopes,
        created_at=token.created_at,
        last_used_at=token.last_used_at,
        made_by=show_maker(token.made_by),
        app=app,
        expires_at=token.expires_at,
        game=token.game_id,
    )


def show_issued(token: Token, secret: str) -> IssuedToken:
    return IssuedToken(secret, token.pk, token.label, token.scopes, token.account.name, token.expires_at, token.game_id)


def _show_rating(account: Account) -> RatingView | None:
    rating: Rating | None = getattr(account, "rating", None)
    return RatingView(rating.ordinal, rating.mu, rating.sigma, rating.games, rating.is_provisional) if rating else None
