"""The letter for each kind of news."""

from games import news
from games.mail.writing import game_state, restores
from games.mail.writing.invitations import invitation_letter
from games.mail.writing.letters import Letter
from games.mail.writing.reviews import review_link
from games.models import Account, Game, Mail, Seat
from games.outgoing.game_news import NewsMail
from games.outgoing.parts import AnyPart, Choices, Code, Heading, Lines, Link, Paragraph
from games.services.clocks.timeouts import TIMEOUTS_TO_FORFEIT
from games.services.gameplay import history, incident_sentences
from games.words import Names, duration, moment, who
from games.words.phrases import counted, series


def news_letter(mail: Mail, game: Game, account: Account | None, since: int | None = None) -> Letter | None:
    """`since` is the version from which to tell what has happened, if not the reader's last move."""
    item = read_news(mail)
    seat = game.seat_of(account)
    letter = Letter(game_state.headline(game, seat), game=game)
    match item:
        case news.Invited():
            return invitation_letter(item, game, account)
        case news.YourTurn():
            pass
        case news.Reminder():
            letter.headline, letter.is_urgent = "It is still your move, and your time is running out", True
        case news.GameStarted():
            letter.headline = "The game has begun, and you can answer ahead"
        case news.Notice(what="rerolled"):
            letter.headline = "Your fleet is re-rolled, and you can answer ahead"
        case news.GameFinished():
            letter.parts += [Paragraph(in_a_sentence(mail, game, account)), *_result(game, is_seated=seat is not None)]
            letter.told = {f"{each}." for each in _who_has_gone(item, game)}
        case news.Said():
            return _talk_after_the_end(game, seat) if seat else None
        case _:
            return _incident_letter(mail, game, account, since)
    game_state.add_position(letter, game, account, since=since)
    if isinstance(item, news.GameFinished):
        letter.parts += dice_proof(game)
    return letter


def _incident_letter(mail: Mail, game: Game, account: Account | None, since: int | None) -> Letter:
    """A timeout, a notice or a cancellation."""
    item = read_news(mail)
    parts = [Paragraph(in_a_sentence(mail, game, account)), *_what_can_be_done(item, game, account)]
    letter = Letter(_short_headline(item, game, account), parts, game, told={in_history(mail, game)})
    # People answer the latest mail, so while the game waits on them each one must do to play from.
    is_asked = account is not None and game.waits_on(account)
    if is_asked:
        letter.parts.append(Heading(game_state.headline(game, game.seat_of(account))))
    if is_asked or isinstance(item, news.TimedOut):
        game_state.add_position(letter, game, account, since=since)
    return letter


def read_news(mail: Mail) -> news.News:
    return NewsMail.from_data(mail.data).item


def in_history(mail: Mail, game: Game) -> str:
    """The sentence that the game's history has for this news, if it has one."""
    item = read_news(mail)
    return incident_sentences.sentence(item, _names_then(mail, game)) if isinstance(item, news.IncidentNews) else ""


def _names_then(mail: Mail, game: Game) -> Names:
    version = mail.data.get("version", game.version)
    return game.names if version == game.version else game.names_by_version()(version)


def in_a_sentence(mail: Mail, game: Game, account: Account | None) -> str:
    """What happened, and what follows for the reader."""
    item = read_news(mail)
    match item:
        case news.TimedOut():
            return _timeout(item, in_history(mail, game), game, account)
        case news.Notice():
            return f"{in_history(mail, game)} {_what_follows(item, game, account)}".rstrip()
        case news.GameStarted():
            return "The game has begun. You can answer its set-up ahead."
        case news.GameCancelled(expired=expired):
            return "Its seats were not filled in time." if expired else "The player who made it has called it off."
        case news.GameFinished():
            gone = _who_has_gone(item, game)
            return f"{series(gone)}. {in_history(mail, game)}" if gone else in_history(mail, game)
        case news.Said():
            return f"{who(item.player, _names_then(mail, game))} says: {item.text}"
    return ""


def _who_has_gone(item: news.GameFinished, game: Game) -> list[str]:
    """A clause for each, if that is why the game has ended."""
    if item.ending not in ("last_remaining", "void"):
        return []
    return [f"{who(seat.color, game.names)} {seat.retired}" for seat in game.seating if seat.retired]


def _is_reader(color: str, game: Game, account: Account | None) -> bool:
    seat = game.seat_of(account)
    return seat is not None and seat.color == color


def _short_headline(item: news.News, game: Game, account: Account | None) -> str:
    if isinstance(item, news.TimedOut):
        late = "You" if _is_reader(item.player, game, account) else who(item.player, game.names)
        return f"{late} ran out of time"
    return "The game was called off" if isinstance(item, news.GameCancelled) else "News from the table"


def talk_letter(game: Game, account: Account) -> Letter | None:
    """What was said while the game waits on the reader, or None if an earlier mail has carried it."""
    letter = Letter("A word from the table", game=game)
    if not (talk := game_state.unheard_talk(letter, game.require_seat(account))):
        return None
    letter.parts += [*talk, Heading("It is still your move")]
    game_state.add_position(letter, game, account)
    return letter


def new_address_letter(game: Game, account: Account | None) -> Letter:
    letter = Letter("It is your move", [Paragraph("Your old reply addresses are revoked. This mail has a new one.")])
    game_state.add_position(letter, game, account)
    return letter


def nudge_letter(game: Game, account: Account) -> Letter:
    letter = Letter("Your turn is not over", [Paragraph("Your clock runs until you end it.")])
    letter.is_urgent = True
    game_state.add_position(letter, game, account)
    return letter


def _talk_after_the_end(game: Game, seat: Seat) -> Letter | None:
    """The letter that passes table talk on, or None if an earlier mail has carried it."""
    letter = Letter("A word after the game", game=game)
    if not (talk := game_state.unheard_talk(letter, seat)):
        return None
    choices = [("say Good game!", "Answer them."), ("rematch", "Play again.")]
    letter.parts += [*talk, Paragraph("You can reply with:"), Choices(choices)]
    return letter


def _timeout(item: news.TimedOut, told: str, game: Game, account: Account | None) -> str:
    if not _is_reader(item.player, game, account):
        return f"{told} You may wait, or claim it." if game.claimable else told
    if item.consequence == "forfeit":
        return "You timed out, and have forfeited the game."
    if item.consequence == "claimable":
        return "You timed out."
    more = counted(TIMEOUTS_TO_FORFEIT - item.in_a_row, "more timeout")
    risk = (
        "You had written in time, so it does not count against you."
        if item.excused
        else f"With {more} in a row, you forfeit."
    )
    return (
        "You timed out, so this turn went to the autopilot: a computer player that moves for you until play passes on. "
        f"Your next turn is your own again. {risk}"
    )


def _what_follows(item: news.Notice, game: Game, account: Account | None) -> str:
    until = moment(item.until, account.time_zone if account else "UTC") if item.until else ""
    match item.what:
        case "declined" if item.reason:
            return f"The reason given was “{item.reason}”"
        case "resigned":
            return "Their pieces stay, and the game goes on."
        case "vacation_began":
            return f"Their clock stands still until {until}."
        case "paused":
            return f"They stand still until {until}."
        case "pause_proposed" | "abandon_proposed" if not _is_open(item, game):
            return "That is no longer open."
        case "pause_proposed":
            return "Playing on turns it down."
        case "abandon_proposed":
            return "It would end with no result. Playing on turns it down."
        case "unreachable":
            held = f"Their clock is held for up to {duration(item.seconds)}. " if item.seconds else ""
            return f"{held}If you know another way, tell them that it is their move."
    return ""


def _is_open(item: news.Notice, game: Game) -> bool:
    """Whether agreeing now would give what the notice tells of."""
    proposal = game.pause_proposal if item.what == "pause_proposed" else game.abandon_proposal
    return proposal is not None and proposal.seconds == item.seconds


def _what_can_be_done(item: news.News, game: Game, account: Account | None) -> list[AnyPart]:
    choices = []
    match item:
        case news.Notice(what="pause_proposed") if _is_open(item, game):
            choices = [("pause", "Agree to it.")]
        case news.Notice(what="abandon_proposed") if _is_open(item, game):
            choices = [("abandon", "Agree to it.")]
        case news.Notice(what="declined" | "invited_twice" | "left" | "resigned") if not game.competition_id:
            choices = [("invite friend@example.org", "Offer the seat to someone, by name or address.")]
            choices += [] if game.options.rated else [("invite bot", "Have a computer player take it.")]
        case news.TimedOut(consequence="claimable") if not _is_reader(item.player, game, account):
            choices = [("claim", "They forfeit."), ("give 2 days", "They get more time.")]
    ready = not any("@" in typed for typed, _ in choices)
    return [Paragraph("You can reply with:"), Choices(choices, ready)] if choices else []


def _result(game: Game, *, is_seated: bool) -> list[AnyPart]:
    names, position = game.names, game.require_position()
    ranks = [
        f"{seat.rank}. {who(seat.color, names)}, {counted(position.player(seat.color).cubes_left, 'cube')} left"
        + (f", {seat.retired}" if seat.retired else "")
        + (f", rating {seat.rating_change:+.1f}" if seat.rating_change is not None else "")
        for seat in sorted(game.seating, key=lambda seat: seat.rank or 0)
        if seat.rank
    ]
    leavers = game.former_players.exclude(rating_change=None).select_related("account")
    ranks += [f"{each.name} left it to a substitute, rating {each.rating_change:+.1f}" for each in leavers]
    choices = [("review", "See luck, skill and the turns that cost most.")]
    if game.competition_id:
        choices.append(("table", "See how the competition stands."))
    elif is_seated:
        choices.append(("rematch", "Play again."))
        if not game.maker_id:
            choices.append(("new with anyone", "Find another opponent."))
    return [Lines(ranks), Paragraph("You can reply with:"), Choices(choices), review_link(game)]


def dice_proof(game: Game) -> list[AnyPart]:
    record = history.record_of(game)
    return [
        Heading("Checking the dice", is_minor=True),
        Paragraph("The rolls came from this seed, whose hash was published when the game was made:", "quiet"),
        Code(record.seed or ""),
        *restores.new_seeds(record),
        Paragraph("The fingerprint of the game's record is:", "quiet"),
        Code(record.fingerprint),
        Paragraph('The program "quantum verify" checks a record, which a reply of "record" brings.', "quiet"),
        Link("Check the dice on the web", f"{game.url}/replay"),
    ]
