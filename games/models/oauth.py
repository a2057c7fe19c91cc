"""Apps that players sign in to with OAuth. Only the hashes of codes and tokens are kept."""

from collections.abc import Collection
from datetime import timedelta
from typing import Literal, get_args

from django.db import models
from django.utils import timezone

from games.models.accounts import Account
from games.models.base import choice_field, struct_field
from games.models.credentials import SCOPES, Scope, Token

AuthorizationStatus = Literal["pending", "allowed", "denied", "used"]
# Libraries ask for `offline_access` to get a refresh token, which every app gets anyway. It allows nothing, and is
# kept only to be named in the answer, since some take a missing scope for an error.
AskedScope = Literal[Scope, "offline_access"]
ASKED_SCOPES: tuple[AskedScope, ...] = get_args(AskedScope)


def token_scopes(asked: Collection[AskedScope]) -> tuple[Scope, ...]:
    return tuple(scope for scope in SCOPES if scope in asked)


class App(models.Model):
    """A public client, as it described itself. It has no secret, so anyone can claim to be it."""

    client_id = models.CharField(primary_key=True, max_length=32)
    name = models.CharField(max_length=80)
    redirect_uris: tuple[str, ...] = struct_field(tuple[str, ...])
    registered_at = models.DateTimeField(default=timezone.now)
    was_allowed = models.BooleanField(default=False, help_text="Some player has allowed it, so it is never purged.")


class Authorization(models.Model):
    """An app's request for scopes, until it trades its code or device code for a token."""

    CODE_LIFETIME = timedelta(minutes=5)
    # Long enough to sign in by mail first.
    DEVICE_LIFETIME = timedelta(minutes=30)

    app = models.ForeignKey(App, models.CASCADE, related_name="authorizations")
    digest = models.CharField(max_length=64, unique=True)
    scopes: tuple[AskedScope, ...] = struct_field(tuple[AskedScope, ...])
    status: AuthorizationStatus = choice_field(AuthorizationStatus, max_length=7, default="pending")
    account = models.ForeignKey(Account, models.CASCADE, null=True, related_name="authorizations")
    token = models.ForeignKey(Token, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    # These two serve the authorization code flow.
    redirect_uri = models.TextField(blank=True)
    code_challenge = models.CharField(max_length=128, blank=True)
    # These two serve the device flow.
    user_code = models.CharField(max_length=9, null=True, blank=True, unique=True)
    polled_at = models.DateTimeField(null=True)

    @property
    def has_expired(self) -> bool:
        return timezone.now() >= self.created_at + (self.DEVICE_LIFETIME if self.user_code else self.CODE_LIFETIME)


class Connection(models.Model):
    """One sign-in to an app. A refresh gives its token a new secret, so what the token made lives on."""

    token = models.OneToOneField(Token, models.CASCADE, primary_key=True, related_name="connection")
    app = models.ForeignKey(App, models.PROTECT, related_name="connections")
    # What the player allowed. A refresh may ask for fewer.
    scopes: tuple[AskedScope, ...] = struct_field(tuple[AskedScope, ...])
    redirect_uri = models.TextField(blank=True, help_text="Where its code was sent. A device has none.")
    # All its refresh tokens begin alike, so a used one is recognised without a row of its own.
    prefix_digest = models.CharField(max_length=64, unique=True)
    refresh_digest = models.CharField(max_length=64)
    refreshed_at = models.DateTimeField(default=timezone.now, db_index=True)
