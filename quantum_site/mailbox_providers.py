"""What `quantum setup` knows of the common mailbox providers. docs/mail-setup.md names the sources."""

from typing import NamedTuple

# For a provider that publishes no limit.
USUAL_MAILS_A_DAY = 500


class Provider(NamedTuple):
    smtp: str
    imap: str
    advice: str
    mails_a_day: int = USUAL_MAILS_A_DAY
    imap_user_has_domain: bool = True
    is_a_guess: bool = False
    """Its servers are only offered, and the host is asked for them."""


_GMAIL = Provider(
    "smtp.gmail.com:465",
    "imap.gmail.com:993",
    "Gmail needs an app password. Turn on 2-Step Verification, and make one at myaccount.google.com/apppasswords.",
    mails_a_day=500,
)
_FASTMAIL = Provider(
    "smtp.fastmail.com:465",
    "imap.fastmail.com:993",
    "Fastmail needs an app password, which its Basic plan does not have. A trial sends only 120 mails a day, and a "
    "paid plan more.",
    mails_a_day=120,
)
_ICLOUD = Provider(
    "smtp.mail.me.com:587",
    "imap.mail.me.com:993",
    "iCloud needs an app-specific password, which you make in your Apple Account under Sign-In and Security.",
    mails_a_day=1000,
    imap_user_has_domain=False,
)
_YAHOO = Provider(
    "smtp.mail.yahoo.com:465",
    "imap.mail.yahoo.com:993",
    "Yahoo needs an app password, which you make under Account Security.",
)
_PROTON = Provider(
    "127.0.0.1:1025",
    "127.0.0.1:1143",
    "Proton needs its Bridge program to be running on this machine. Bridge shows its ports, and a password of its own.",
    is_a_guess=True,
)

PROVIDERS = {
    **dict.fromkeys(("proton.me", "protonmail.com", "pm.me"), _PROTON),
    **dict.fromkeys(("gmail.com", "googlemail.com"), _GMAIL),
    **dict.fromkeys(("fastmail.com", "fastmail.fm"), _FASTMAIL),
    **dict.fromkeys(("icloud.com", "me.com", "mac.com"), _ICLOUD),
    **dict.fromkeys(("yahoo.com", "yahoo.co.uk", "ymail.com"), _YAHOO),
}
# Domains that cannot serve, each with the reason.
UNUSABLE = dict.fromkeys(
    ("outlook.com", "hotmail.com", "hotmail.co.uk", "live.com", "msn.com"),
    "Outlook.com takes no passwords for SMTP or IMAP, only OAuth, which this server does not speak",
)
