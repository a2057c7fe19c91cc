"""The questions of `quantum setup`. Each offers the answer that was given before, so that none is typed twice."""

import re
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parseaddr
from getpass import getpass
from urllib.parse import quote

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from games.mail.server_urls import IMAP_SCHEMES, SMTP_SCHEMES, STARTTLS_PORTS, Schemes, server_of
from quantum_site.mailbox_providers import PROVIDERS, UNUSABLE, Provider

FEWEST_MAILS_A_DAY = 24


@dataclass
class Answers:
    address: str = ""
    smtp: str = ""
    imap: str = ""
    smtp_user: str = ""
    imap_user: str = ""
    password: str = ""
    mails_a_day: str = ""
    mails_an_hour: str = ""
    own_address: str = ""
    is_shared: str = "yes"

    @classmethod
    def saved_in(cls, saved: Mapping[str, str]) -> "Answers":
        try:
            smtp, imap = server_of(saved["EMAIL_URL"], SMTP_SCHEMES), server_of(saved["IMAP_URL"], IMAP_SCHEMES)
        except (KeyError, ValueError):
            return cls()
        per_day, per_hour = saved.get("QUANTUM_MAIL_PER_DAY", ""), saved.get("QUANTUM_MAIL_PER_HOUR", "")
        # An hourly limit by itself is what the released setup saved: a 24th of the answer.
        if per_hour.isdecimal() and not per_day:
            per_day, per_hour = str(24 * int(per_hour)), ""
        return cls(
            address=saved.get("QUANTUM_MAIL_ADDRESS", "").lower(),
            smtp=_without_login(saved["EMAIL_URL"]),
            imap=_without_login(saved["IMAP_URL"]),
            smtp_user=smtp.user,
            imap_user=imap.user,
            password=smtp.password,
            mails_a_day=per_day,
            mails_an_hour=per_hour,
            own_address=saved.get("QUANTUM_HOST_ADDRESS", ""),
            is_shared=saved.get("QUANTUM_MAILBOX_SHARED", "yes"),
        )

    def as_settings(self) -> dict[str, str]:
        return {
            "QUANTUM_MAIL_ADDRESS": self.address,
            "EMAIL_URL": _with_login(self.smtp, self.smtp_user, self.password),
            "IMAP_URL": _with_login(self.imap, self.imap_user, self.password),
            "QUANTUM_MAIL_PER_DAY": self.mails_a_day,
            "QUANTUM_MAIL_PER_HOUR": self.mails_an_hour,
            "QUANTUM_HOST_ADDRESS": self.own_address,
            "QUANTUM_MAILBOX_SHARED": self.is_shared,
        }


def ask_all(before: Answers) -> Answers:
    address = _ask("The mailbox's address", _usable_address, before.address)
    domain = address.partition("@")[2]
    advice = 'Your provider\'s help pages give these under "IMAP settings".'
    provider = PROVIDERS.get(domain) or Provider(f"smtp.{domain}:465", f"imap.{domain}:993", advice, is_a_guess=True)
    answers = before if address == before.address else _usual_answers(address, provider, before)
    print(provider.advice)
    if provider.is_a_guess:
        answers.smtp = _ask("SMTP server", _smtp_server, answers.smtp)
        answers.imap = _ask("IMAP server", _imap_server, answers.imap)
        answers.smtp_user = answers.imap_user = _ask("User name", str, answers.smtp_user)
    if answers.password:
        answers.password = ask_for_password("Password (Enter for the same)") or answers.password
    while not answers.password:
        answers.password = ask_for_password("Password (it is not shown as you type)")
    usual_limit = answers.mails_a_day or str(provider.mails_a_day)
    answers.mails_a_day = _ask("The most mails to send in a day", _mails_a_day, usual_limit)
    question = "Your own address, to play from and to hear of trouble (or none)"
    answers.own_address = _ask(question, _address_or_none, answers.own_address)
    # With no answer to the last question, its careful default stands.
    with suppress(EOFError):
        answers.is_shared = _ask("Does anyone use this mailbox for other mail too?", _yes_or_no, answers.is_shared)
    return answers


def ask_for_password(question: str) -> str:
    typed = _ask(question, str, read=getpass if sys.stdin.isatty() else input)
    # Providers show an app password in groups of four, with spaces that are no part of it.
    return typed.replace(" ", "") if re.fullmatch(r"[a-z]{4}(?: [a-z]{4}){3}", typed) else typed


def _usual_answers(address: str, provider: Provider, before: Answers) -> Answers:
    """A password is never offered to another mailbox."""
    imap_user = address if provider.imap_user_has_domain else address.partition("@")[0]
    smtp, imap = _smtp_server(provider.smtp), _imap_server(provider.imap)
    return Answers(address, smtp, imap, address, imap_user, own_address=before.own_address)


def _ask(question: str, clean: Callable[[str], str], default: str = "", read: Callable[[str], str] = input) -> str:
    """Ask until `clean` takes the answer."""
    prompt = f"{question} [{default}]: " if default else f"{question}: "
    while True:
        try:
            return clean(read(prompt).strip() or default)
        except ValueError as error:
            print(error)


def _address(typed: str) -> str:
    address = parseaddr(typed)[1].lower()
    with suppress(ValidationError):
        validate_email(address)
        if re.fullmatch(r"[a-z0-9._+'-]+@[a-z0-9.-]+", address):
            return address
    raise ValueError("Give an address such as name@example.org.")


def _address_or_none(typed: str) -> str:
    return "" if typed.lower() in ("", "none", "no") else _address(typed)


def _usable_address(typed: str) -> str:
    address = _address(typed)
    if reason := UNUSABLE.get(address.partition("@")[2]):
        raise ValueError(f"{reason}. Give another mailbox.")
    if not re.fullmatch(r"[^']{1,39}@.+", address):
        raise ValueError("The game needs a mailbox with at most 39 characters before the @, and no apostrophe.")
    return address


def _yes_or_no(typed: str) -> str:
    for answer in ("yes", "no"):
        if typed.lower().rstrip(".!") in (answer, answer[0]):
            return answer
    raise ValueError("Answer yes or no.")


def _mails_a_day(typed: str) -> str:
    digits = re.sub(r"[,. ](?=\d{3}\b)", "", typed)
    if not digits.isdecimal() or not FEWEST_MAILS_A_DAY <= int(digits) <= 1_000_000_000:
        raise ValueError(f"Give a whole number, {FEWEST_MAILS_A_DAY} or more.")
    return str(int(digits))


def _smtp_server(typed: str) -> str:
    return _server(typed, "smtp+tls" if _begins_in_the_clear(typed) else "smtps", SMTP_SCHEMES)


def _imap_server(typed: str) -> str:
    return _server(typed, "imap+tls" if _begins_in_the_clear(typed) else "imaps", IMAP_SCHEMES)


def _begins_in_the_clear(typed: str) -> bool:
    return typed.endswith(tuple(f":{port}" for port in STARTTLS_PORTS))


def _server(typed: str, scheme: str, schemes: Schemes) -> str:
    """A URL with no login, from a host, a host and port, or a URL."""
    url = typed if "://" in typed else f"{scheme}://{typed}"
    try:
        server_of(url, schemes)
    except ValueError:
        url = ""
    if not re.fullmatch(r"[^\s@]+", url):
        raise ValueError("Give a host, with its port after a colon if it is not the usual one.")
    return url


def _with_login(url: str, user: str, password: str) -> str:
    return url.replace("://", f"://{quote(user, safe='')}:{quote(password, safe='')}@", 1)


def _without_login(url: str) -> str:
    return re.sub("(?<=://).*@", "", url.strip())
