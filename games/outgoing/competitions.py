"""The kinds of mail about a competition."""

from datetime import datetime
from typing import ClassVar, get_args

from games.outgoing.policy import MailKind, Preference


class CompetitionMail(MailKind):
    preference: ClassVar[Preference] = "competitions"


class CompetitionInvited(CompetitionMail):
    kind = "competition_invited"
    preference = "invitations"

    entrant: int


class CompetitionNotice(CompetitionMail):
    kind = "competition_notice"

    incident: int


class CompetitionAnnouncement(CompetitionMail):
    kind = "competition_message"

    message: int


class RoutineMail(CompetitionMail):
    """A reader can turn these off for one competition."""


class CompetitionSummary(RoutineMail):
    kind = "competition_summary"

    since: datetime


class CompetitionTalk(RoutineMail):
    kind = "competition_talk"

    since: datetime
    until: datetime


MailToAMember = CompetitionNotice | CompetitionAnnouncement | CompetitionSummary | CompetitionTalk
AnyCompetitionMail = CompetitionInvited | MailToAMember
COMPETITION_KINDS: dict[str, type[AnyCompetitionMail]] = {each.kind: each for each in get_args(AnyCompetitionMail)}
