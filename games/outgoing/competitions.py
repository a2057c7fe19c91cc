"""The kinds of mail about a competition."""

from datetime import datetime
from typing import ClassVar

from games.outgoing.policy import MailKind, Preference, Priority


class CompetitionMail(MailKind):
    preference: ClassVar[Preference] = "competitions"


class CompetitionInvited(CompetitionMail):
    kind = "competition_invited"
    preference = "invitations"

    entrant: int


class CompetitionNotice(CompetitionMail):
    kind = "competition_notice"
    priority = Priority.TURN

    incident: int


class CompetitionSummary(CompetitionMail):
    kind = "competition_summary"

    since: datetime


AnyCompetitionMail = CompetitionInvited | CompetitionNotice | CompetitionSummary
