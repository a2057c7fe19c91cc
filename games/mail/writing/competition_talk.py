"""The letters that carry a competition's announcements and talk."""

from collections.abc import Iterable

from games.mail.writing.letters import Letter
from games.models import Account, Competition, CompetitionMessage
from games.outgoing.competitions import CompetitionAnnouncement, CompetitionTalk
from games.outgoing.parts import AnyPart, Lines, Paragraph
from games.services.competitions import messages
from games.words.phrases import counted
from games.words.times import short_moment

MOST_SHOWN = 50
HOW_TO_TALK = Paragraph('To write to everyone in it, reply "say" and your words.', "quiet")


def announcement_letter(competition: Competition, content: CompetitionAnnouncement) -> Letter:
    message = competition.messages.get(pk=content.message)
    parts: list[AnyPart] = [Paragraph(f"{message.author}, who organises it, writes:", "quiet")]
    return Letter(f"An announcement in {competition}", [*parts, *paragraphs(message.text), HOW_TO_TALK])


def paragraphs(text: str) -> list[AnyPart]:
    return [Paragraph(line) for line in text.splitlines() if line.strip()]


def talk_letter(competition: Competition, content: CompetitionTalk, account: Account) -> Letter | None:
    """None if the reader has gone, or has nothing of anyone else's to read."""
    if not messages.is_member(competition, account):
        return None
    said = messages.messages_for(competition, account).filter(
        is_announcement=False, created_at__gte=content.since, created_at__lte=content.until
    )
    if not said.exclude(author=account).exists():
        return None
    parts: list[AnyPart] = [as_lines(said.order_by("-pk")[:MOST_SHOWN], account.time_zone), HOW_TO_TALK]
    if (earlier := said.count() - MOST_SHOWN) > 0:
        parts.insert(0, Paragraph(f"After {counted(earlier, 'earlier message')}:"))
    parts.append(Paragraph('Talk is mailed once a day at most. "summary off" stops it, and the summaries.', "quiet"))
    return Letter(f"Talk in {competition}", parts)


def as_lines(newest_first: Iterable[CompetitionMessage], zone: str) -> Lines:
    lines = [
        f"{short_moment(each.created_at, zone)}, {each.author} {'announces' if each.is_announcement else 'says'}: "
        + " ".join(each.text.split())
        for each in newest_first
    ]
    return Lines(lines[::-1])
