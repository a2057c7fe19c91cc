from games.models.accounts import Account, Address, Block, NameClaim, Vacation
from games.models.competition_news import Broadcast, CompetitionIncident, CompetitionMessage
from games.models.competitions import Competition, DueDivision, Entrant, LadderStep, Match
from games.models.credentials import MailedCode, SharedReplay, Token
from games.models.erasures import Erasure
from games.models.feed import FeedItem
from games.models.games import Game
from games.models.idempotency import IdempotencyRecord
from games.models.log import Incident, Message, Submission, Turn
from games.models.mail import Alias, Confirmation, InboundMail, Mail, MailboxCursor, ReplyAddress
from games.models.mail_faults import MailFault
from games.models.oauth import App, Authorization, Connection
from games.models.pool import PoolEntry
from games.models.quotas import QuotaUse
from games.models.ratings import Rating, RatingChange
from games.models.restores import Restore
from games.models.reviews import Review
from games.models.seats import FormerPlayer, Seat
from games.models.secret_key import KeyFingerprint
from games.models.uptime import Heartbeat, Outage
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
