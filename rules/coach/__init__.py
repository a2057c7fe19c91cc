"""Whole turns for a coach to offer, and for a review to measure by. The marshal's search finds and judges them.

Like a bot, the coach sees a position and nothing else, and its work is bounded by a count of positions.
"""

from rules.coach.advice import Coach, whole_turns
from rules.coach.whole_turn import Case, Line, WholeTurn

__all__ = ["Case", "Coach", "Line", "WholeTurn", "whole_turns"]
