"""The letters about an account or the server, and no game."""

from django.conf import settings

from games.mail.writing.letters import Letter
from games.models import MailedCode
from games.outgoing.parts import AnyPart, Code, Link, Paragraph
from games.services.accounts import sign_in_codes
from games.words import duration


def code_letter(code_id: int) -> Letter | None:
    code = MailedCode.objects.select_related("for_account").filter(pk=code_id).first()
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


def ban_letter() -> Letter:
    text = (
        f"The host of {settings.QUANTUM_URL} has closed your account. You have left your games, and you cannot "
        "sign in or play, by mail or otherwise. Only the host can open it again. Replies to this mail are not read."
    )
    return Letter("Your account is closed", [Paragraph(text)])


def lifted_ban_letter() -> Letter:
    text = (
        f"The host of {settings.QUANTUM_URL} has opened your account again, so you can start and join games. "
        'The games that you left stay as they are. Reply "help" to see how to begin.'
    )
    return Letter("Your account is open again", [Paragraph(text), Link("Sign in again", settings.QUANTUM_URL)])


def webhook_letter(host: str) -> Letter:
    text = (
        f"Deliveries to your webhook at {host} failed for days, or its address is gone, so it is off. "
        "Nothing is lost: once you switch it on again, it goes on from where it stopped."
    )
    return Letter("Your webhook was switched off", [Paragraph(text), _settings_link()])


def revocation_letter(app: str) -> Letter:
    text = (
        f"An old key of your sign-in to {app} was used again, so someone else may have a copy. That sign-in is "
        "ended. Your games are as they were, and you can sign in to the app again."
    )
    return Letter("An app was signed out", [Paragraph(text), _settings_link()])


def fault_letter(text: str) -> Letter:
    advice = "The admin pages show a banner for as long as a fault lasts. Players' clocks are held meanwhile."
    return admin_letter("The server has trouble with mail", text, advice)


def admin_letter(headline: str, *paragraphs: str) -> Letter:
    link = Link("The admin pages", f"{settings.QUANTUM_URL}/admin/")
    return Letter(headline, [*map(Paragraph, paragraphs), link])


def _settings_link() -> Link:
    return Link("Your settings", f"{settings.QUANTUM_URL}/settings")
