"""Carrying out the commands that a mail can give, by subject. Importing a module declares its handlers."""

from games.mail.handling.commands import (
    account_settings,
    competition_talk,
    competitions,
    information,
    learning,
    open_games,
    organising,
    own_account,
    own_play,
    rulings,
    running_game,
    seating,
)
from games.mail.handling.commands.registry import HANDLERS, handler_of

__all__ = [
    "HANDLERS",
    "account_settings",
    "competition_talk",
    "competitions",
    "handler_of",
    "information",
    "learning",
    "open_games",
    "organising",
    "own_account",
    "own_play",
    "rulings",
    "running_game",
    "seating",
]
