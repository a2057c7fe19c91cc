"""A day's news of several games in one letter."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.conf import settings
from django.db.models import F

from games.mail.writing import game_state, news
from games.mail.writing.letters import Letter
from games.mail.writing.phone_height import add_ending
from games.models import Account, Game, Mail
from games.outgoing.parts import Heading, Lines, Link, Paragraph, WriteTo
from games.words.phrases import counted

MOST_BOARDS = 5
# Games that wait on the reader are all shown. There is no limit to how many others can end in a day.
MOST_OTHER_GAMES = 200


class _Told(NamedTuple):
    sentence: str
    in_history: str


def digest_letter(digest: Mail, account: Account) -> Letter | None:
    """Every game that waits, the most urgent first, and the news of others. A game with no mail is left out."""
    games = Game.objects.with_seats()
    waiting = _mailed(games.waiting_on(account).order_by(F("deadline").asc(nulls_last=True), "pk"), account)
    others = games.filter(pk__in=digest.held.values("game")).exclude(pk__in=Game.objects.waiting_on(account))
    latest = list(others.order_by(F("finished_at").desc(nulls_first=True), "deadline", "pk")[:MOST_OTHER_GAMES])
    told = _sentences(digest, waiting + _mailed(latest, account), account)
    if not (any(told.values()) or _has_moves_to_tell(digest, waiting, account)):
        return None
    shown = waiting + [game for game in latest if told[game]]
    letter = Letter(f"It is your move in {counted(len(waiting), 'game')}" if waiting else "News of your games")
    letter.subject = f"Your Quantum digest: {letter.headline.lower()}"
    for place, game in enumerate(shown):
        state = game_state.headline(game, game.seat_of(account))
        letter.parts += [Heading(f"{game.title}, game {game.pk}"), Paragraph(f"{state.rstrip('!')}.", "notable")]
        letter.parts.append(Lines([each.sentence for each in told[game]]))
        letter.told = {each.in_history for each in told[game]}
        if game.waits_on(account) and len(waiting) == 1:
            game_state.add_position(letter, game, account)
            # The other games' news follows it.
            add_ending(letter)
        elif game.waits_on(account):
            section = Letter("", told=letter.told)
            if place < MOST_BOARDS:
                game_state.add_position(section, game, account, by_reply=False)
            else:
                section.parts += game_state.deadline(game, account)
            letter.parts += [*section.parts, WriteTo(game.pk, game.version)]
        letter.parts += news.dice_proof(game) if game.status == "finished" else []
        if game != letter.game:
            letter.parts.append(Link("This game on the web", game.url))
    if left_out := others.count() - len(latest):
        more = f"And {counted(left_out, 'more game')}, with no move for you"
        letter.parts.append(Link(more, settings.QUANTUM_URL, f"{more}."))
    return letter


def _mailed(games: Iterable[Game], account: Account) -> list[Game]:
    return [game for game in games if game.mail_choice_of(account) != "none"]


def _has_moves_to_tell(digest: Mail, waiting: list[Game], account: Account) -> bool:
    """After days of trouble with mail several digests are due at once, and the first has told every move."""
    if account.mail_sent.filter(kind="digest", status="sent", sent_at__gte=digest.ready_at).exists():
        return False
    return any(game.mail_choice_of(account) == "digest" for game in waiting) or (
        digest.held.filter(kind="your_turn", game__in=waiting).exists()
    )


def _sentences(digest: Mail, games: list[Game], account: Account) -> dict[Game, list[_Told]]:
    by_id, told = {game.pk: game for game in games}, defaultdict(list)
    for mail in digest.held.filter(game__in=games).order_by("pk"):
        game = by_id[str(mail.game_id)]
        if sentence := news.in_a_sentence(mail, game, account):
            told[game].append(_Told(sentence, news.in_history(mail, game)))
    return told
