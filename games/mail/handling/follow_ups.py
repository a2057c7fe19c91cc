"""What follows a mail an hour later, if its sender has written nothing more."""

from games.mail.handling import questions


def follow_up() -> None:
    questions.ask_again()
