"""The game of Quantum. Nothing here knows about Django, clocks or the network."""

# Rises whenever a rule fix could make an old record replay differently.
RULES_VERSION = 1
