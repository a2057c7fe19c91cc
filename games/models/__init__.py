from games.models.accounts import Account, Address, Block, NameClaim, Vacation
from games.models.bookkeeping import Heartbeat, IdempotencyRecord, KeyFingerprint, MailFault, Outage, QuotaUse, Restore
from games.models.competition_news import Broadcast, CompetitionIncident, CompetitionMessage
from games.models.competitions import Competition, DueDivision, Entrant, LadderStep, Match
from games.models.credentials import MailedCode, SharedReplay, Token
from games.models.erasures import Erasure
from games.models.feed import FeedItem
from games.models.games import Game
from games.models.log import Incident, Message, Submission, Turn
from games.models.mail import Alias, Confirmation, InboundMail, Mail, MailboxCursor, ReplyAddress
from games.models.oauth import App, Authorization, Connection
from games.models.pool import PoolEntry
from games.models.ratings import Rating, RatingChange
from games.models.reviews import Review
from games.models.seats import FormerPlayer, Seat
from games.models.webhooks import ChannelPlace, Webhook, WebhookDelivery

__all__ = [
    "Account",
    "Address",
    "Alias",
    "App",
    "Authorization",
    "Block",
    "Broadcast",
    "ChannelPlace",
    "Competition",
    "CompetitionIncident",
    "CompetitionMessage",
    "Confirmation",
    "Connection",
    "DueDivision",
    "Entrant",
    "Erasure",
    "FeedItem",
    "FormerPlayer",
    "Game",
    "Heartbeat",
    "IdempotencyRecord",
    "InboundMail",
    "Incident",
    "KeyFingerprint",
    "LadderStep",
    "Mail",
    "MailFault",
    "MailboxCursor",
    "MailedCode",
    "Match",
    "Message",
    "NameClaim",
    "Outage",
    "PoolEntry",
    "QuotaUse",
    "Rating",
    "RatingChange",
    "ReplyAddress",
    "Restore",
    "Review",
    "Seat",
    "SharedReplay",
    "Submission",
    "Token",
    "Turn",
    "Vacation",
    "Webhook",
    "WebhookDelivery",
]
