"""Finding a competition to join. A join link or code is the organiser's invitation, so its holder may sign up."""

import re
from collections.abc import Collection

from django.db.models import Q, QuerySet

from games.models import Account, Competition
from games.models.competitions import PUT_OUT
from games.services import quotas
from games.services.accounts import addresses, blocks
from games.services.gameplay import game_links

_MOST_SEARCHED = 2000


def competition_to_join(link: str) -> Competition | None:
    """The competition, in any state, that this link names together with its right join code."""
    competition_id, code = game_links.id_and_code(link, "competitions")
    found = Competition.objects.filter(pk=competition_id).first() if competition_id else None
    return found if found and found.has_join_code(code) else None


def named_by(codes: Collection[str], viewer: Account | None) -> Competition | None:
    """The one that has one of these for its join code, or for its id if the viewer may see it."""
    found = Competition.objects.filter(Q(join_code__in=codes) | Q(pk__in=codes))
    return next((each for each in found if each.join_code in codes or each.is_visible_to(viewer)), None)


def code_in(text: str) -> str:
    """The join code of a competition that takes entries, wherever in the text it stands."""
    words = re.findall(r"\b[a-z0-9]{10}\b", text[:_MOST_SEARCHED].casefold())
    found = Competition.objects.taking_entries().filter(join_code__in=words).first() if words else None
    return found.join_code if found else ""


def open_to(account: Account | None) -> QuerySet[Competition]:
    """The public competitions that the account could join, the newest first."""
    found = Competition.objects.filter(public=True).taking_entries().select_related("organiser").order_by("-created_at")
    if account is None:
        return found
    own = account.entries.filter(status__in=("entered", "replaced", *PUT_OUT)).values("competition")
    return found.exclude(pk__in=own).exclude(organiser__in=blocks.kept_apart_from(account))


def offers_a_place(link: str) -> bool:
    """Whether the link lets its holder join a competition or a game."""
    competition, game = competition_to_join(link), game_links.game_to_join(link)
    return bool((competition and competition.takes_entries) or (game and game.has_open_seat))


def welcome_holder(*, link: str, email: str) -> None:
    """Of a link to a competition or a game."""
    if competition := competition_to_join(link):
        welcome_holder_of_code(competition, email)
    elif game := game_links.game_to_join(link):
        game_links.welcome_holder_of_code(game, email)


def welcome_holder_of_code(competition: Competition, email: str) -> None:
    if competition.takes_entries:
        quotas.SIGN_INS_BY_COMPETITION.spend(competition.pk)
        addresses.invite(email)
