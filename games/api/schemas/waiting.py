"""Each of the engine's decisions, with a deadline added."""

from datetime import datetime
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, get_args

from msgspec import Meta, defstruct
from msgspec.structs import astuple

from rules.decisions import Decision

_Deadline = Annotated[datetime | None, Meta(description="Null while a bot or the autopilot is to move.")]

_WITH_DEADLINE: dict[type, Any] = {
    decision: defstruct(
        decision.__name__.replace("Decision", "Waiting"),
        [("deadline", _Deadline)],
        bases=(decision,),
        namespace={"__doc__": decision.__doc__},
        tag=decision.__struct_config__.tag,
        frozen=True,
    )
    for decision in get_args(Decision)
}

if TYPE_CHECKING:
    Waiting = Decision
else:
    Waiting = reduce(or_, _WITH_DEADLINE.values())


def with_deadline(decision: Decision, deadline: datetime | None) -> Waiting:
    waiting: Waiting = _WITH_DEADLINE[type(decision)](*astuple(decision), deadline)
    return waiting
