"""A day's news of several games in one letter."""

from games.mail.writing import game_state, news
from games.mail.writing.letters import Heading, Letter, Lines, Link, Paragraph, WriteTo
from games.models import Account, Game, Mail
from games.words.phrases import counted

MOST_BOARDS = 5


def digest_letter(digest: Mail, account: Account) -> Letter | None:
    held = list(digest.held.order_by("pk"))
    games = (Game.objects.with_seats().filter(pk__in={mail.game_id for mail in held})).order_by("deadline", "pk")
    told = {game: _sentences(game, held, account) for game in games}
    waiting = [game for game in games if game.waits_on(account)]
    shown = waiting + [game for game in games if told[game] and game not in waiting]
    if not shown:
        return None
    letter = Letter(f"It is your move in {counted(len(waiting), 'game')}" if waiting else "News of your games")
    letter.subject = f"Your Quantum digest: {letter.headline.lower()}"
    for place, game in enumerate(shown):
        state = game_state.headline(game, game.seat_of(account))
        letter.parts += [Heading(f"{game.map_name}, game {game.pk}"), Paragraph(f"{state.rstrip('!')}.", "notable")]
        letter.parts += [Lines(told[game]), *(game_state.deadline(game, account) if game in waiting else [])]
        if game in waiting and len(waiting) == 1:
            game_state.add_position(letter, game, account)
        elif game in waiting:
            section = Letter("")
            if place < MOST_BOARDS:
                game_state.add_position(section, game, account, in_full=False, by_reply=False)
            letter.parts += [*section.parts, WriteTo(game.pk, game.version)]
        letter.parts += news.dice_proof(game) if game.status == "finished" else []
        if game != letter.game:
            letter.parts.append(Link("This game on the web", game.url))
    return letter


def _sentences(game: Game, held: list[Mail], account: Account) -> list[str]:
    items = (news.read_news(mail) for mail in held if mail.game_id == game.pk)
    return list(filter(None, (news.in_a_sentence(item, game, account) for item in items)))
