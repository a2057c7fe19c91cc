from datetime import datetime
from typing import Literal, Self, get_args

from django.db import models
from django.utils import timezone

from games.models.accounts import Account, Address
from games.models.base import struct_field

Scope = Literal["read", "play", "notify", "organise", "account"]
SCOPES: tuple[Scope, ...] = get_args(Scope)
PARTS_OF_ACCOUNT: tuple[Scope, ...] = ("notify", "organise")
EVERYTHING: tuple[Scope, ...] = tuple(scope for scope in SCOPES if scope not in PARTS_OF_ACCOUNT)

# Each scope as the consent page describes it.
SCOPE_WORDS: dict[Scope, str] = {
    "read": "See your games, private ones too, with their table talk, your notes and your settings",
    "play": "Play as you: start, join, move in and resign games, talk at the table, and manage your invitations",
    "notify": "Be sent your news as it happens: turns, invitations, results and table talk",
    "organise": "Run competitions in your name",
    "account": "Manage your whole account: addresses, mail, settings, tokens, webhooks and competitions",
}


class Tokens(models.QuerySet["Token"]):
    def unexpired(self) -> Self:
        return self.exclude(expires_at__lte=timezone.now())

    def over(self, now: datetime) -> Self:
        """Personal tokens that have expired, and so will never work again."""
        return self.filter(expires_at__lte=now, connection=None)


class Token(models.Model):
    """An API token. Only its hash is kept."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    label = models.CharField(max_length=80)
    scopes: tuple[Scope, ...] = struct_field(tuple[Scope, ...])
    created_at = models.DateTimeField(default=timezone.now)
    last_used_at = models.DateTimeField(null=True)
    made_by = models.ForeignKey("self", models.SET_NULL, null=True, related_name="tokens_made")
    expires_at = models.DateTimeField(null=True, help_text="A refresh renews an app's token. Any other is over then.")
    game = models.ForeignKey(
        "games.Game", models.CASCADE, null=True, related_name="+", help_text="The one game that it is limited to."
    )

    objects = Tokens.as_manager()

    @property
    def is_of_an_app(self) -> bool:
        """Whether it came by OAuth. Those always expire, which spares most others a query."""
        return self.expires_at is not None and hasattr(self, "connection")

    def allows(self, scope: Scope) -> bool:
        return scope in self.scopes or (scope in PARTS_OF_ACCOUNT and "account" in self.scopes)


class SharedReplay(models.Model):
    """A replay link that a token made, and that ends with it."""

    made_by = models.ForeignKey(Token, models.CASCADE, related_name="shared_replays")
    code = models.CharField(max_length=64)


class MailedCode(models.Model):
    """Proof of reading an address. Its code and link derive from `nonce` and the secret key, and are not stored."""

    LONGEST_DESTINATION = 2000

    address = models.ForeignKey(Address, models.CASCADE, related_name="codes")
    # Set when the address is being added to this account; otherwise the code signs in.
    for_account = models.ForeignKey(Account, models.CASCADE, null=True, related_name="+")
    nonce = models.CharField(max_length=32, unique=True)
    expires_at = models.DateTimeField(db_index=True)
    wrong_guesses = models.PositiveSmallIntegerField(default=0)
    destination = models.CharField(
        max_length=LONGEST_DESTINATION, blank=True, help_text="The page that its link leads on to."
    )
