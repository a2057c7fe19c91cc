"""Planning a turn before its dice are rolled. It is given a position alone: no game's dice, and no standing orders."""
