"""The sentence for each thing that happens in a game besides its moves. The log, the replay and the mail share it."""

from typing import assert_never

from games import news
from games.words import Names, duration, who
from rules.record import Ending

_ENDINGS: dict[Ending, str] = {
    "cubes": "The last cube was placed",
    "last_remaining": "Only one player was left",
    "no_person_left": "No person was left in the game",
    "abandoned": "The players agreed to abandon the game",
    "void": "The game was left before everyone had played a turn, so it is void: no rating changed",
    "settled": "The organiser settled the game",
    "voided": "The organiser declared the game void",
    "cut_short": "The competition ended, so the game was ranked as it stood",
}
_CONSEQUENCES = {
    "autopilot": ", so the autopilot took the turn",
    "claimable": ", so the forfeit could be claimed",
    "forfeit": "",
}


def sentence(item: news.IncidentNews, names: Names) -> str:
    """In the past tense and with no date, so that it is true for every reader at any time."""
    match item:
        case news.TimedOut():
            return f"{who(item.player, names)} ran out of time{_CONSEQUENCES[item.consequence]}."
        case news.GameRestored():
            return "The server was restored from a backup, and the game went on with new dice."
        case news.GameFinished():
            return f"{_ENDINGS[item.ending]}, and {who(item.winner, names) if item.winner else 'nobody'} won."
        case news.Notice():
            return _notice(item, names)


def _notice(item: news.Notice, names: Names) -> str:
    player, other = who(item.player, names), who(item.to, names) if item.to else ""
    length = duration(item.seconds or ((item.until - item.at).total_seconds() if item.until else 0))
    proposed = f"agreed with {other}" if other else "proposed"
    match item.what:
        case "declined":
            return f"The invitation to the {item.player} seat was declined."
        case "withdrawn":
            return f"Your invitation to the {item.player} seat was withdrawn."
        case "invited_twice":
            return f"The invitation to the {item.player} seat lapsed, since the same person took another seat."
        case "left":
            return f"The player in the {item.player} seat has left, so it is open again."
        case "resigned":
            return f"{player} resigned."
        case "substituted":
            return f"{player} took up the seat."
        case "replaced":
            return f"The host handed the {item.player} seat to {names[item.player]}, so the game is unrated."
        case "vacation_began":
            return f"{player} went on vacation for {length}."
        case "vacation_ended":
            return f"{player} came back early from vacation."
        case "pause_proposed":
            return f"{player} {proposed} to stop the clocks for {length}."
        case "pause_withdrawn":
            return f"{player} no longer wanted a pause."
        case "pause_lapsed":
            return f"The proposal by {player} to pause lapsed."
        case "paused":
            return f"Everyone agreed to a pause, so the clocks were stopped for {length}."
        case "resumed":
            return "The pause ended early, and the clocks ran again."
        case "abandon_proposed":
            return f"{player} {proposed} to abandon the game."
        case "abandon_withdrawn":
            return f"{player} no longer wanted to abandon the game."
        case "abandon_lapsed":
            return f"The proposal by {player} to abandon the game lapsed."
        case "time_given":
            return f"{player} gave {other} {length} more."
        case "time_extended":
            return f"The host gave {player} {length} more."
        case "time_granted":
            return f"The organiser gave {player} {length} more."
        case "handed_over":
            return f"The organiser handed the {item.player} seat to {names[item.player]}, a substitute."
        case "channel_added":
            return f"{player} added a chat channel, to which the moves are posted, but no table talk."
        case "channel_removed":
            return f"{player} removed the chat channel."
        case "unreachable":
            return f"Mail was not reaching {player}."
        case "rerolled":
            return "Your fleet was re-rolled, as you had asked."
        case _:
            assert_never(item.what)
