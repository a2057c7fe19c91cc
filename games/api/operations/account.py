from typing import Annotated

from msgspec import Meta, Struct

from games.api.framework.operation import Call, operation
from games.api.framework.pagination import Page, PageQuery, ShortListQuery, each, page_of, page_of_list
from games.api.operations.signing_in import Code, Email, SignInStarted
from games.api.schemas.accounts import AddressView, Me, PlayerName, Profile, RowId, show_address, show_me, show_profile
from games.problems import Problem
from games.services.accounts import addresses, blocks, display_names, preferences, sign_in_codes
from games.services.accounts.preferences import AccountChanges
from games.services.upkeep import account_deletion


class NewAddress(Struct, frozen=True, forbid_unknown_fields=True):
    """Where to mail a code."""

    email: Email


class AddressProof(Struct, frozen=True, forbid_unknown_fields=True):
    """The code that was mailed to a new address."""

    email: Email
    code: Code
    main: Annotated[bool, Meta(description="Send your mail there from now on.")] = False


class NewBlock(Struct, frozen=True, forbid_unknown_fields=True):
    """Whom to block."""

    name: PlayerName


class Deletion(Struct, frozen=True, forbid_unknown_fields=True):
    """Your own name, to show that you mean it."""

    name: PlayerName


@operation("GET", "me", scope="read", for_one_game=True)
def get_me(call: Call) -> Me:
    """Get your account.

    Your name, settings, vacation and rating.
    """
    return show_me(call.account, with_email=call.may("account"))


@operation("PATCH", "me", scope="account", errors=("invalid_name", "name_taken"))
def change_me(call: Call, body: AccountChanges) -> Me:
    """Change your name or settings.

    `standing_orders` and `mail` are the defaults for every game that has none of its own.
    """
    preferences.change_account(account=call.account, changes=body)
    return show_me(call.account, with_email=True)


@operation("POST", "me/deletion", scope="account", status=204, idempotency_key=False)
def delete_me(call: Call, body: Deletion) -> None:
    """Delete your account, for good.

    You resign your running games. Your opponents keep their games, in which you become "deleted player".
    """
    if display_names.handle_of(body.name) != call.account.handle:
        raise Problem("invalid_request", "To delete the account, give its own name.")
    account_deletion.delete_account(call.account)


@operation("GET", "me/addresses", scope="account")
def list_addresses(call: Call, query: ShortListQuery) -> Page[AddressView]:
    """List your addresses.

    You can sign in with any of them, and play by mail from any.
    """
    return page_of_list(
        call,
        query,
        [show_address(address) for address in call.account.addresses.select_related("made_by").order_by("pk")],
    )


@operation("POST", "me/address-codes", scope="account", status=202, errors=("invalid_address",))
def request_address_code(call: Call, body: NewAddress) -> SignInStarted:
    """Mail a code to a new address.

    Give the code to `POST /me/addresses`.
    """
    sign_in_codes.request_address(account=call.account, email=body.email)
    return SignInStarted(int(sign_in_codes.LIFETIME.total_seconds()))


@operation(
    "POST",
    "me/addresses",
    scope="account",
    status=201,
    errors=("invalid_address", "wrong_code", "address_taken", "limit_reached"),
    still_there=lambda call, made: call.account.addresses.filter(pk=made["id"]).exists(),
)
def add_address(call: Call, body: AddressProof) -> AddressView:
    """Add an address.

    To change your address, add the new one with `main`, and then remove the old one.
    """
    address = sign_in_codes.confirm_address(account=call.account, email=body.email, digits=body.code, by=call.token)
    return show_address(addresses.make_main(account=call.account, address_id=address.pk) if body.main else address)


@operation("PUT", "me/addresses/{id}/main", scope="account")
def make_address_main(call: Call, id: RowId) -> AddressView:
    """Make an address your main one.

    Your mail goes there from now on.
    """
    return show_address(addresses.make_main(account=call.account, address_id=id))


@operation("DELETE", "me/addresses/{id}", scope="account", status=204, errors=("last_address",))
def remove_address(call: Call, id: RowId) -> None:
    """Remove an address.

    It can no longer sign in or play for you.
    """
    addresses.remove(account=call.account, address_id=id)


@operation("GET", "me/blocks", scope="account")
def list_blocks(call: Call, query: PageQuery) -> Page[Profile]:
    """List the players whom you have blocked.

    Latest first.
    """
    blocked = call.account.blocks.select_related("blocked__rating")
    return page_of(call, query, blocked, "-id", each(lambda block: show_profile(block.blocked)))


@operation(
    "POST",
    "me/blocks",
    scope="account",
    status=201,
    errors=("unknown_player",),
    still_there=lambda call, made: call.account.blocks.filter(blocked__name=made["name"]).exists(),
)
def block_player(call: Call, body: NewBlock) -> Profile:
    """Block a player.

    Neither of you can invite the other or take an open seat beside them, and you no longer see their table talk.
    Running games go on.
    """
    return show_profile(blocks.block(account=call.account, name=body.name))


@operation("DELETE", "me/blocks/{name}", scope="account", status=204)
def unblock_player(call: Call, name: PlayerName) -> None:
    """Unblock a player.

    They are not told.
    """
    blocks.unblock(account=call.account, name=name)
