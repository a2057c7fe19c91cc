"""Which letter each kind of mail becomes, and whether it is still worth sending."""

from typing import TypeVar, assert_never

from django.utils import timezone

from games import news
from games.mail.writing import account_notices, early_answers, restores
from games.mail.writing.answers import add_receipt, answer_letter
from games.mail.writing.competitions import competition_letter
from games.mail.writing.delays import delay_letter
from games.mail.writing.digests import digest_letter
from games.mail.writing.letters import Letter
from games.mail.writing.news import new_address_letter, news_letter, nudge_letter, talk_letter
from games.mail.writing.phone_height import add_ending
from games.mail.writing.pool import expiry_letter
from games.mail.writing.reviews import review_letter
from games.models import Account, Game, Mail, MailedCode
from games.outgoing import game_news, kinds
from games.outgoing.answers import Answer
from games.outgoing.competitions import CompetitionMail

T = TypeVar("T")


def is_still_true(mail: Mail, game: Game | None, account: Account | None) -> bool:
    match mail.content:
        case kinds.CodeMail(code=code):
            return MailedCode.objects.filter(pk=code, expires_at__gt=timezone.now()).exists()
        case kinds.Banned():
            return account is not None and not account.is_active
        case game_news.YourTurn() | game_news.Reminder() | kinds.NewReplyAddress() if game:
            return game.waits_on(account) and game.wait_number == mail.wait_number
        case kinds.Nudge(turn=turn) if game:
            return game.lacks_only_end(account) and game.turn == turn
        case game_news.GameStarted() | game_news.Notice(item=news.Notice(what="rerolled")) if game:
            return early_answers.is_worth_inviting(mail, game, account)
        case kinds.Talk() if game:
            return game.waits_on(account)
        case game_news.Invited(item=invitation) if game:
            return _is_still_invited(mail, game, invitation)
    return True


def _is_still_invited(mail: Mail, game: Game, invitation: news.Invited) -> bool:
    seat = next((seat for seat in game.seating if seat.color == invitation.color), None)
    if seat is None or game.status == "cancelled":
        return False
    if mail.address_id:
        return seat.invited_address_id == mail.address_id
    return seat.invitee_id == mail.account_id


def letter_for(mail: Mail, game: Game | None, account: Account | None, receipt: Mail | None = None) -> Letter | None:
    """Write a row's letter, with any answer that it carries. Gives None if there is nothing left to say."""
    letter = _letter_of_kind(mail, game, account, receipt)
    if letter is None:
        return None
    if letter.game and letter.game.is_just_restored:
        letter.parts.insert(0, restores.GAME_WENT_BACK)
    add_ending(letter)
    return letter


def _letter_of_kind(mail: Mail, game: Game | None, account: Account | None, receipt: Mail | None) -> Letter | None:
    """The type checker refuses a kind that has no case here."""
    match content := mail.content:
        case game_news.NewsMail():
            return _news_with_receipt(mail, _given(game), account, receipt)
        case Answer():
            return answer_letter(mail, content, game, account)
        case CompetitionMail():
            return competition_letter(content, _given(mail.competition), account)
        case kinds.CodeMail():
            return account_notices.code_letter(content.code)
        case kinds.NewReplyAddress():
            return new_address_letter(_given(game), account)
        case kinds.Nudge():
            return nudge_letter(_given(game), _given(account))
        case kinds.Talk():
            return talk_letter(_given(game), _given(account))
        case kinds.Digest():
            return digest_letter(mail, _given(account))
        case kinds.Review():
            return review_letter(_given(game), _given(account))
        case kinds.PoolExpired():
            return expiry_letter(content)
        case kinds.WebhookDisabled():
            return account_notices.webhook_letter(content.host)
        case kinds.SignInRevoked():
            return account_notices.revocation_letter(content.app)
        case kinds.Restored():
            return restores.restore_letter(content.restore, _given(account))
        case kinds.Banned():
            return account_notices.ban_letter()
        case kinds.BanLifted():
            return account_notices.lifted_ban_letter()
        case kinds.MailFault():
            return account_notices.fault_letter(content.text)
        case kinds.HostNotice():
            return account_notices.admin_letter(content.headline, content.text)
        case kinds.Delayed():
            return delay_letter(content)
        case kinds.MailCheck():
            return None
        case _:
            assert_never(content)


def _news_with_receipt(mail: Mail, game: Game, account: Account | None, receipt: Mail | None) -> Letter | None:
    if receipt is None:
        return news_letter(mail, game, account)
    answer = Answer.from_data(receipt.data)
    letter = news_letter(mail, game, account, answer.played_from)
    if letter:
        add_receipt(letter, answer)
    return letter


def _given(value: T | None) -> T:
    """A row's game, account or competition, where its kind always has one."""
    if value is None:
        raise ValueError("the row lacks something that its kind of mail needs")
    return value
