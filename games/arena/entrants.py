"""Finding a bot by its name or import path."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import cast

from rules.bots import LEVELS, baselines, plan
from rules.orders import Order
from rules.position import Position

Bot = Callable[[Position], Order | list[Order]]

BUILT_IN: dict[str, Bot] = {
    "random": baselines.random_play,
    "greedy": baselines.greedy,
    **{level: partial(plan, level) for level in LEVELS},
}


class UnknownBot(Exception):
    pass


def find_bot(name: str) -> Bot:
    if name in BUILT_IN:
        return BUILT_IN[name]
    if ":" not in name and "." not in name:
        raise UnknownBot(f'there is no bot "{name}": name one of {", ".join(BUILT_IN)}, or your own as module:function')
    # An installed command, unlike `python -m`, does not look in the current folder.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        found = resolve_name(name)
    except Exception as error:
        raise UnknownBot(f"cannot import {name}: {type(error).__name__}: {error}") from error
    if not callable(found):
        raise UnknownBot(f"{name} is not a function; name one as module:function")
    return cast(Bot, found)
