"""Working out what a stored message gets, before any lock is taken. The result is one step, to run in its commit."""

from collections.abc import Callable
from functools import partial

from games.mail import addressing, unsubscribing
from games.mail.handling import answering, bounces, context, execute, reply_quotas, restores, senders
from games.mail.handling.decide import Decision, Do, decide
from games.mail.handling.exchange import Exchange
from games.mail.handling.execute import Plan
from games.mail.handling.parsed_mail import ParsedMail, opening_command
from games.mail.handling.understanding import understand
from games.models import Address, InboundMail
from games.models.mail import ReplyAddress
from games.problems import Problem
from games.reader import commands
from games.reader.first_mails import is_about_playing
from games.services.accounts import addresses, aliases
from games.services.competitions import join_links

Step = Callable[[], str]
"""Does what a message asks, and gives its fate."""


def prepare(row: InboundMail, parsed: ParsedMail, used: ReplyAddress | None) -> Step:
    if parsed.bounce:
        return partial(bounces.note_bounce, row, parsed.bounce)
    # A mail program may mark what its Unsubscribe button sends as automatic, and send it from any address.
    if found := addressing.read_unsubscribe_key(parsed.unsubscribe_key):
        return partial(_unsubscribe, row, *found)
    if fate := _why_ignored(row, parsed, used):
        return _only(fate)
    if used and not used.revoked:
        return _with_token(row, parsed, used)
    return _with_no_token(row, parsed, used)


def _only(fate: str) -> Step:
    return lambda: fate


def _unsubscribe(row: InboundMail, address: Address, game_id: str, invitation: bool) -> str:
    unsubscribing.choose(address, game_id, unsubscribing.one_click(address, game_id, invitation=invitation))
    row.account = address.account
    return "It asked for no more such mail, which was done."


def _why_ignored(row: InboundMail, parsed: ParsedMail, used: ReplyAddress | None) -> str:
    if parsed.is_machine:
        return "It was sent by a program, such as an auto-responder or a list, so it was ignored."
    if used and used.mail.kind == "mailcheck":
        return "It answers a check of the mail."
    if restores.came_before_a_restore(row):
        return restores.NOT_CARRIED_OUT
    try:
        parsed.sender = addresses.clean(parsed.sender)
    except Problem:
        return "It has no usable From address, so nothing was played."
    return "The account is closed." if row.account and not row.account.is_active else ""


def _with_token(row: InboundMail, parsed: ParsedMail, used: ReplyAddress) -> Step:
    address = senders.address_for_answer(used, parsed.sender)
    home = address or senders.own_address(row.account, used.address)

    def as_answered() -> Exchange:
        exchange = Exchange(row.received_at, home, row.account, used.game_id, used.version, used.mail, used.choices)
        exchange.sender_name = parsed.sender_name
        return exchange

    exchange = as_answered()
    plan = _plan(exchange, parsed)
    if address is None and not _vouches_for(exchange, plan.decision, parsed.sender):
        return partial(_ask_about_sender, as_answered(), parsed.sender)
    game = exchange.game_as_read()
    if game and game.waits_on(exchange.account):
        row.wait_number = game.wait_number

    def step() -> str:
        reading = plan.understood.reading
        if (reading.asks_something or reading.yes) and home.email == parsed.sender:
            _note_presence(row, used, home)
        return _answer(row, parsed, exchange, plan)

    return step


def _plan(exchange: Exchange, parsed: ParsedMail) -> Plan:
    understood = understand(exchange, parsed)
    decision = decide(understood.reading, context.facts_of(exchange, understood.reading))
    return Plan(understood, decision, answering.answers_to(exchange, understood.reading, understood.scene))


def _vouches_for(exchange: Exchange, decision: Decision, sender: str) -> bool:
    """Whether an invitee confirms a new address from that address, as one whose mail is forwarded may have to.

    Once there is an account to lose, only its own addresses can confirm, since the question can be forwarded too.
    """
    is_open = exchange.confirmation is not None and exchange.confirmation.is_open_at(exchange.received_at)
    return exchange.account is None and is_open and decision == Do(command=commands.AllowSender(sender), confirms=True)


def _ask_about_sender(exchange: Exchange, sender: str) -> str:
    execute.ask_about_sender(exchange, sender)
    reply_quotas.answer_within(exchange, [(reply_quotas.WRONG_SENDER, exchange.address.email)], "")
    return "It came from an address that is not yours, so nothing was played."


def _note_presence(row: InboundMail, used: ReplyAddress, home: Address) -> None:
    """A person's reply proves that the address works, as signing in would. So resume its mail, or verify an alias."""
    if home.paused_at:
        addresses.resume(Address.objects.filter(pk=home.pk))
    if row.account and home == used.address and home.account_id is None:
        aliases.verify(account=row.account, address=home)


def _with_no_token(row: InboundMail, parsed: ParsedMail, revoked: ReplyAddress | None) -> Step:
    known = Address.objects.select_related("account").filter(email=parsed.sender).first()
    account = known.account if known else None
    if revoked and account != row.account:
        return _only("Its reply address was revoked, so nothing was played.")
    if account and not account.is_active:
        return _only("The account is closed.")
    if not account and not _is_welcome(known, parsed):
        return _only("It is from a stranger, and was not answered.")
    exchange = senders.tokenless_exchange(row, parsed.sender, parsed.subject)
    exchange.sender_name = parsed.sender_name
    plan = _plan(exchange, parsed)
    if parsed.token or revoked:
        exchange.warn("The reply address that you wrote to is not valid any more. This mail has a new one.")
    return partial(_answer, row, parsed, exchange, plan)


def _is_welcome(known: Address | None, parsed: ParsedMail) -> bool:
    """An answer to spam would go to whoever's address it forged."""
    if known and known.refuses_invitations:
        return False
    if known and (known.invitations.exclude(game__status="cancelled").exists() or known.entries.exists()):
        return True
    return bool(opening_command(parsed.words, parsed.subject) or join_links.code_in(parsed.words)) or is_about_playing(
        parsed.words, parsed.subject
    )


def _answer(row: InboundMail, parsed: ParsedMail, exchange: Exchange, plan: Plan) -> str:
    has_a_dead_token = bool(parsed.token or row.reply_address_id) and exchange.answered is None
    if parsed.unreadable:
        exchange.warn(parsed.unreadable, "Your mail could not be read")
    elif not (has_a_dead_token and restores.turn_down(exchange)):
        execute.execute(exchange, plan)
    if row.game_id != exchange.game_id:
        row.wait_number = None
    row.account, row.game_id = exchange.account, exchange.game_id
    if row.account and row.account.deleted_at:
        return ""
    limits = reply_quotas.limits_for(exchange, plan.understood.reading, parsed.words)
    answered = reply_quotas.answer_within(exchange, limits, parsed.message_id)
    outcome = (exchange.answer.headline or "The board was asked for").rstrip(".!?")
    return f"{outcome}. {'It was answered.' if answered else 'It was not answered, since a limit was reached.'}"
