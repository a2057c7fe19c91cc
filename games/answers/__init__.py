"""Answers to a player's questions, from the manual and from the position. No Django."""

from games.answers.choosing import answer_to, answers_in
from games.answers.manual import Told

__all__ = ["Told", "answer_to", "answers_in"]
