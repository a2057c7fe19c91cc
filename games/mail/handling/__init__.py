"""Acting on a stored message, and answering it."""
