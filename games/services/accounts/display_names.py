"""The names by which players know each other."""

import re
import secrets
import unicodedata
from collections.abc import Collection
from typing import Annotated

import idna
from django.db import IntegrityError, transaction
from django.db.models import Case, Q, QuerySet, When
from msgspec import Meta

from games.models import Account, Address, NameClaim
from games.models.accounts import PLAYER_ID
from games.problems import Problem
from games.services import quotas
from games.services.accounts import look_alikes, name_claims
from rules.bots import LEVELS
from rules.notation.words import folded, visible

LONGEST_NAME = 40
DELETED_NAME = "deleted player"
_RESERVED = {"anyone", "invited", "open seat", DELETED_NAME, *(f"{level} bot" for level in LEVELS)}
# Hangul fillers count as letters, and show as nothing.
_BLANK_LETTERS = set("\u115f\u1160\u3164\uffa0")
_JOINER = re.compile("[\u200c\u200d]")
_MOST_NAMESAKES = 20
_RANKS = ("Pilot", "Navigator", "Ensign", "Commander", "Voyager", "Ranger")

Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME, description="What other players see. It has no `@`.")]


def handle_of(name: str) -> str:
    return " ".join(visible(folded(name)).split())


def rename(account: Account, typed: str, *, address: Address | None = None) -> None:
    """A new account is saved by this, and gives the address that it signs up with."""
    name, former = _checked(typed), account.name
    try:
        with transaction.atomic():
            # Each name that is given up is held, so names could be hoarded.
            if former not in ("", name):
                quotas.RENAMES.spend(account.pk)
            own_spelling = former if handle_of(name) == account.handle else ""
            account.name, account.handle = name, handle_of(name)
            account.save(update_fields=["name", "handle"] if account.pk else None)
            name_claims.claim(account, own_spelling=own_spelling, address=address)
    except (IntegrityError, Problem) as error:
        account.name, account.handle = former, handle_of(former)
        raise (
            error if isinstance(error, Problem) else Problem("name_taken", f'Another player is called "{name}".')
        ) from None


def _checked(typed: str) -> str:
    # Normalizing is quadratic in a run of marks. It joins at most four characters in one, so what is cut is too long.
    name = unicodedata.normalize("NFC", " ".join(typed.split())[: 5 * LONGEST_NAME])
    handle = handle_of(name)
    if not 0 < len(name) <= LONGEST_NAME or len(handle) > 200:
        raise Problem("invalid_name", f"A name is 1 to {LONGEST_NAME} characters.")
    is_seen = _JOINER.sub("", name).isprintable() and not _BLANK_LETTERS & set(name) and _joiners_are_spelling(name)
    if "@" in handle or not is_seen or not any(map(str.isalnum, name)):
        raise Problem("invalid_name", "A name needs a letter or a digit, and cannot hold @ or invisible characters.")
    keys = look_alikes.keys_of(name)
    if re.fullmatch(PLAYER_ID, handle) or any(keys & look_alikes.keys_of(each) for each in _RESERVED):
        raise Problem("invalid_name", f'The server itself uses the name "{name}".')
    return name


def _joiners_are_spelling(name: str) -> bool:
    """Persian and Indic names need joiners. Persian typists also put one after a letter that would not join anyway."""
    try:
        return all(
            at > 0 and (unicodedata.bidirectional(name[at - 1]) == "AL" or idna.valid_contextj(name, at))
            for at in (joiner.start() for joiner in _JOINER.finditer(name))
        )
    except ValueError:
        return False


@transaction.atomic
def check(typed: str, address: Address) -> None:
    """Raise whatever `Problem` a new account would meet with this name."""
    rename(Account(), typed, address=address)
    transaction.set_rollback(True)


def from_header(shown: str, address: Address) -> str:
    """A free name like the one in a From line. It is empty if that is no name, or would give the address away."""
    family, comma, given = re.sub(r"\(.*?\)|[\"]", "", shown).strip("' ").partition(",")
    name = " ".join(f"{given} {family}".split() if comma and len(family.split()) == 1 else family.split())
    is_from_the_address = name == address.email.partition("@")[0]
    if not name or is_from_the_address:
        return ""
    for candidate in (name, *(f"{name} {number}" for number in range(2, _MOST_NAMESAKES))):
        try:
            check(candidate, address)
        except Problem as problem:
            if problem.code != "name_taken":
                break
        else:
            return candidate
    return ""


def made_up() -> str:
    """A free name that says nothing of its owner."""
    while True:
        name = f"{secrets.choice(_RANKS)} {1000 + secrets.randbelow(99000)}"
        if not NameClaim.objects.filter(key__in=look_alikes.keys_of(name)).exists():
            return name


def matching(name: str) -> Q:
    """A player's id serves wherever their name does."""
    return Q(handle=handle_of(name)) | Q(player_id=handle_of(name))


def taken_among(names: Collection[str]) -> set[str]:
    """Those of the names that players have."""
    handles = {name: handle_of(name) for name in names}
    taken = set(Account.objects.filter(handle__in=handles.values(), is_active=True).values_list("handle", flat=True))
    return {name for name, handle in handles.items() if handle in taken}


def search(part: str) -> QuerySet[Account]:
    """Each has a `closeness`: 0 for the very name, 1 for one that begins so, and else 2."""
    handle = handle_of(part)
    closeness = Case(When(matching(part), then=0), When(handle__startswith=handle, then=1), default=2)
    found = Account.objects.filter(Q(handle__contains=handle) | matching(part), is_active=True)
    return found.annotate(closeness=closeness)


def named(name: str) -> Account:
    account = Account.objects.filter(matching(name), is_active=True).first()
    if account is None:
        raise Problem("unknown_player", f'No player is called "{name[:LONGEST_NAME]}".')
    return account
