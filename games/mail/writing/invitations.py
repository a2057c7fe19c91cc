"""The invitation to a game."""

from django.conf import settings

from games import news
from games.mail.writing import game_state
from games.mail.writing.letters import Letter
from games.models import Account, Game
from games.outgoing.parts import AnyPart, Board, Button, Choices, Link, Paragraph
from games.services.gameplay import history

ABOUT_QUANTUM = (
    "Quantum is a board game in which dice are starships. Here it is played at leisure: when it is your move you get "
    "a mail with the board, and you answer in your own words. You need no account, app or password."
)
_LEARN = ("learn", "Take short lessons first. The invitation stays open.")


def how_to_accept(color: str, account: Account | None) -> list[AnyPart]:
    parts: list[AnyPart] = [Button("Accept", "accept")]
    told = f'Any plain yes takes the {color} seat too, and "no" turns the game down.'
    if account is None:
        told += ' The others will know you by the name on your mail, unless you add "call me" and another.'
    return [*parts, Paragraph(told, "quiet")]


def replies_to_an_invitation(choices: list[tuple[str, str]]) -> list[AnyPart]:
    return [Paragraph("Reply to this mail with one of these:"), Choices([*choices, _LEARN]), _lessons_link()]


def _lessons_link() -> Link:
    return Link("Or take the lessons on the web, in ten minutes", f"{settings.QUANTUM_URL}/learn")


def invitation_letter(item: news.Invited, game: Game, account: Account | None) -> Letter:
    role = f"take over the {item.color} fleet in a game of" if game.position else "play"
    if not game.position and Game.objects.filter(rematch=game).exists():
        role = "a rematch of"
    parts: list[AnyPart] = [Paragraph(f"{item.by} writes: “{item.message}”", "talk")] if item.message else []
    if account is None:
        parts.append(Paragraph(ABOUT_QUANTUM))
    if game.position and game.options.rated:
        parts.append(Paragraph("The game is rated, but a substitute's rating does not change."))
    parts += [
        *how_to_accept(item.color, account),
        Board(history.board_of(game)),
        *game_state.options(game),
        *(game_state.holdings(game, item.color) if game.position else []),
    ]
    if account is None:
        more = 'You can ask any question in a reply. If you want no invitations from this server, reply "stop".'
        parts += [Choices([_LEARN]), _lessons_link(), Paragraph(more, "quiet")]
    title = f": {game.options.title}" if game.options.title else ""
    return Letter(f"{item.by} invites you to {role} Quantum{title}", parts, game)
