"""The sides of a subject that a question asks about. Its topic picks an answer, and these pick what that says first."""

import re
from collections.abc import Sequence
from typing import Literal

Angle = Literal[
    "why", "origin", "where", "worth", "cost", "failure", "chance", "safety", "rivals", "choices", "rank",
    "cube", "number", "dominance", "research", "card", "market", "arrival", "travel", "fight", "strength",
    "own_act", "difference", "denial",
]  # fmt: skip

_TO_ATTACK = r"(reach|attack|strike|hit|kill|destroy|get (to|at)|take out)"
_OWN = r"(i|me|my \w+( (on|at) \w+)?)"
_CUES: dict[Angle, str] = {
    "why": r"why|y|how come|reason|better|best|prefers?|point|purpose|bother",
    "origin": r"why|y|how come|how (on earth |the \w+ |exactly )?(did|has|have)|who (changed|moved)|since when",
    "where": r"where|which|squares",
    "worth": r"why|good|better|best|worth\w*|useful|use of|point|should|want|prefers?|suits?|strong|special|rather",
    "cost": r"actions?|costs?|afford|free|many (moves|steps|times)|twice|extra|\w+ (things|attacks)",
    "failure": r"fail\w*|los[et]s?|losing|wrong|miss\w*|bad\w*|otherwise|either way|every roll|rest|unlucky|backfires?"
    r"|(doesnt|dont|not|no) (come|work|get|roll|win)\w*|(another|other|different) numbers?|(something|anything) else",
    "chance": r"%|percent\w*|odds|chances?|likely|probab\w*",
    "safety": r"safe\w*|risk\w*|danger|expos\w*|vulnerable|guarantee\w*|certain|luck|gamble|open to",
    "rivals": r"(stop|block|prevent|spoil|ruin|wreck|deny|ignor)\w*(?! m[ey]\b)|break up|(anything|nothing) about",
    "choices": r"options?|choices?|suggest\w*|coach\w*|it may take|(first|second|third|top|last) (one|plan|idea|pick)"
    r"|(plan|#|pick|choose|chose|go with|go for|reply|send|do) [123](?! (of|cards?|actions?|ships?|moves?))"
    r"|(in|does|is|with|after) number [123]|, [123] ,|(in|under|does|would) [123](?! (turns?|actions?|moves?|go|mean))",
    "rank": r"rank\w*|above|below|ahead|on top|better|best|prefer\w*|recommend\w*|suggested"
    r"|(s|coachs|top|anyone) pick|attraction",
    "cube": r"cubes?|buil[dt]\w*|construct\w*|sum|adds? up|total|make \d+|in place|planet|needs? (to be )?a \d"
    r"|(has|have|needs?) to roll",
    "number": r"turn(ed|s)? (in)?to|chang\w*|bec[ao]me|numbers?|was a? ?\d|now a? ?\d|a \d now|different|pips",
    "dominance": r"dominance|infamy|dom",
    "research": r"research\w*",
    "card": r"cards?|picks?|take|took|buy|grab",
    "market": r"market|(still|is) (listed|there|on)|available|for sale"
    r"|(can|could|may) i (just )?(take|have|get|buy|grab)",
    "arrival": r"deploy\w*|put|appear\w*|c[ao]me (from|back)|land\w*|new ship|\w+th ship|(four|five|4|5) ships",
    "travel": r"far|across|jump\w*|teleport\w*|moved?|fl[eo]w\w*|g[eo]t (to|from|over|there|all)|end(ed)? up",
    "fight": r"attack\w*|fight\w*|destroy\w*|kill\w*|hit|hurt|get at|reach|shoot"
    r"|danger|safe|gone|dead|died?|off the map",
    "difference": r"differ\w*|compare\w*|versus|vs|apart|the same",
    "denial": r"not|cant|cannot|didnt|doesnt|hasnt|wont|isnt",
    "own_act": rf"((can|could|should|shall|may) {_OWN}( \w+)?|for {_OWN} to|{_OWN} (can|could)) {_TO_ATTACK}",
    "strength": r"weak\w*|strong\w*|tough\w*|fast\w*|slow\w*",
}


def angles_in(words: Sequence[str]) -> frozenset[Angle]:
    said = " ".join(words)
    return frozenset(angle for angle, cues in _CUES.items() if re.search(rf"(?<!\S)(?:{cues})(?!\S)", said))
