from games.models.accounts import Account, Address, Block, Rating, Vacation
from games.models.credentials import MailedCode, Token
from games.models.feed import FeedItem
from games.models.games import FormerPlayer, Game, Seat
from games.models.log import Message, Submission, Turn
from games.models.mail import Alias, InboundMail, Mail, MailboxCursor, ReplyAddress
from games.models.upkeep import KeyPrint, Outage, Pulse, Receipt, Tally
from games.models.webhooks import Webhook, WebhookDelivery

__all__ = [
    "Account",
    "Address",
    "Alias",
    "Block",
    "FeedItem",
    "FormerPlayer",
    "Game",
    "InboundMail",
    "KeyPrint",
    "Mail",
    "MailboxCursor",
    "MailedCode",
    "Message",
    "Outage",
    "Pulse",
    "Rating",
    "Receipt",
    "ReplyAddress",
    "Seat",
    "Submission",
    "Tally",
    "Token",
    "Turn",
    "Vacation",
    "Webhook",
    "WebhookDelivery",
]
