"""What follows a mail an hour later, if its sender has written nothing more."""

from games.mail.handling import open_turns, questions


def follow_up() -> None:
    questions.ask_again()
    open_turns.end_those_due()
