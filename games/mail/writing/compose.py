"""Which letter each kind of row becomes."""

from django.conf import settings
from django.utils import timezone

from games.mail.writing import early_answers, restores
from games.mail.writing.answers import add_receipt, answer_letter, read_answer
from games.mail.writing.competitions import competition_letter
from games.mail.writing.digests import digest_letter
from games.mail.writing.game_state import add_position
from games.mail.writing.letters import AnyPart, Code, Letter, Link, Paragraph
from games.mail.writing.news import news_letter, nudge_letter, talk_letter
from games.mail.writing.pool import expiry_letter
from games.mail.writing.reviews import review_letter
from games.models import Account, Game, Mail, MailedCode
from games.models.mail import CODE_KINDS, TURN_KINDS
from games.services.accounts import sign_in_codes
from games.services.gameplay import nudges
from games.words import duration


def is_still_true(mail: Mail, game: Game | None, account: Account | None) -> bool:
    if mail.kind in CODE_KINDS:
        return MailedCode.objects.filter(pk=mail.data["code"], expires_at__gt=timezone.now()).exists()
    if mail.kind == "banned":
        return account is not None and not account.is_active
    if game and mail.kind in TURN_KINDS:
        return game.waits_on(account) and game.wait_number == mail.wait_number
    if game and mail.kind == "nudge":
        return nudges.lacks_only_end(game, account) and game.turn == mail.data["turn"]
    if game and (mail.kind == "game_started" or (mail.kind == "notice" and mail.data["what"] == "rerolled")):
        return early_answers.is_worth_inviting(mail, game, account)
    if game and mail.kind == "talk":
        return game.waits_on(account)
    if game and mail.kind == "invited":
        return game.status != "cancelled" and any(
            seat.color == mail.data["color"]
            and (seat.invited_address_id == mail.address_id if mail.address_id else seat.invitee_id == mail.account_id)
            for seat in game.seating
        )
    return True


def letter_for(mail: Mail, game: Game | None, account: Account | None, receipt: Mail | None = None) -> Letter | None:
    """Write a row's letter, with any answer that it carries. Gives None if there is nothing left to say."""
    letter = _letter_of_kind(mail, game, account, receipt)
    if letter and letter.game and letter.game.is_just_restored:
        letter.parts.insert(0, restores.GAME_WENT_BACK)
    return letter


def _letter_of_kind(mail: Mail, game: Game | None, account: Account | None, receipt: Mail | None) -> Letter | None:
    if mail.kind == "restored" and account:
        return restores.restore_letter(mail, account)
    if mail.kind in CODE_KINDS:
        return _code_letter(mail)
    if mail.kind == "answer":
        return answer_letter(mail, game, account)
    if mail.competition:
        return competition_letter(mail, mail.competition, account)
    if mail.kind == "digest" and account:
        return digest_letter(mail, account)
    if mail.kind == "banned":
        text = (
            f"The host of {settings.QUANTUM_URL} has closed your account. You have left your games, and you cannot "
            "sign in or play, by mail or otherwise. Only the host can open it again. Replies to this mail are not read."
        )
        return Letter("Your account is closed", [Paragraph(text)])
    if mail.kind == "mail_fault":
        link = Link("The admin pages", f"{settings.QUANTUM_URL}/admin/")
        advice = "The admin pages show a banner for as long as a fault lasts. Players' clocks are held meanwhile."
        return Letter("The server has trouble with mail", [Paragraph(mail.data["text"]), Paragraph(advice), link])
    if mail.kind == "pool_expired":
        return expiry_letter(mail)
    if mail.kind == "webhook_disabled":
        text = (
            f"Deliveries to your webhook at {mail.data['host']} failed for days, or its address is gone, so it is off. "
            "Nothing is lost: once you switch it on again, it goes on from where it stopped."
        )
        return Letter(
            "Your webhook was switched off",
            [Paragraph(text), Link("Your settings", f"{settings.QUANTUM_URL}/settings")],
        )
    if game is None:
        raise ValueError(f"there is no letter for the kind {mail.kind}")
    if mail.kind == "new_reply_address":
        letter = Letter(
            "It is your move", [Paragraph("Your old reply addresses are revoked. This mail has a new one.")]
        )
        add_position(letter, game, account)
        return letter
    if mail.kind == "review" and account:
        return review_letter(game, account)
    if mail.kind == "nudge" and account:
        return nudge_letter(game, account)
    if mail.kind == "talk" and account:
        return talk_letter(game, account)
    answer = read_answer(receipt) if receipt else None
    told = news_letter(mail, game, account, answer.played_from if answer else None)
    if told and answer:
        add_receipt(told, answer)
    return told


def _code_letter(mail: Mail) -> Letter | None:
    code = MailedCode.objects.select_related("for_account").filter(pk=mail.data["code"]).first()
    if code is None:
        return None
    digits = sign_in_codes.digits_of(code)
    parts: list[AnyPart] = [Code(digits)]
    if code.for_account:
        headline = "Your code for adding this address"
        parts.append(
            Paragraph(f"It adds this address to the account of {code.for_account.name} at {settings.QUANTUM_URL}.")
        )
    else:
        headline = "Your sign-in code"
        parts.append(Link("Or sign in with this link", sign_in_codes.link_of(code)))
    advice = "Never pass it on. If you did not ask for it, do nothing."
    parts.append(Paragraph(f"It works once, for {duration(sign_in_codes.LIFETIME.total_seconds())}. {advice}", "quiet"))
    return Letter(headline, parts, subject=f"{digits} is your Quantum code")
