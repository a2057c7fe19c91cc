"""Answers to a player's questions, from the manual and from the position. No Django."""
