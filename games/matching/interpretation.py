"""Reading a text against a position. A clause is exact when every word is accounted for and one order fits."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, takewhile

from games.matching.clauses import Clause, clauses_in, text_of
from games.matching.descriptions import AnyOrder
from games.matching.drafts import Draft
from games.matching.fitting import Fit, Phrase, best_fits, candidates, illegal_fit, phrase_of, restates
from games.matching.futures import Future
from games.matching.plain_clauses import SILENT, in_notation, is_no, is_silent, mended, pick_in
from games.matching.tokens import WRAPPED, is_hesitant
from games.matching.vocabulary import AGAIN, APPROVAL, LATER, REASON, VAGUE, Token
from rules import decisions, orders
from rules.names import Color
from rules.notation.scripts import Line, Written, read_script
from rules.position import Position
from rules.submission import MOST_ORDERS
from rules.table import UndoPoint

MOST_READINGS = 8
# Matching costs time, so what lies past these is left unread. Each is several times what a long turn needs.
LONGEST_TEXT = 5_000
MOST_CLAUSES = 100
MOST_STEPS = 200
MOST_CANDIDATES = 40_000
_MOST_JOINED = 6
_MOST_LEFT_OVER = 6

_Way = Callable[[Draft, list[list[Clause]]], list[Draft]]


@dataclass(frozen=True)
class Scene:
    """What a text is read against. With no position, only the notation, picks, yes and no are understood."""

    position: Position | None = None
    color: Color = "red"
    undo_point: UndoPoint | None = None
    players: Mapping[Color, str] = field(default_factory=dict)
    choices: Sequence[str] = ()
    """The orders that 1, 2 and so on stand for."""
    asked: bool = False
    """The text answers a question of the server's, to which its yes or no belongs."""
    yes_means: str = ""
    """The orders that a yes stands for."""
    start: Future | None = None
    """What may be ordered, if it is not just what is legal in the position."""


@dataclass
class Interpretation:
    readings: list[str] = field(default_factory=list)
    """What the orders may be, in the notation."""
    exact: bool = True
    """Every word is accounted for, in one way."""
    unread: list[str] = field(default_factory=list)
    undoable: str = ""
    """If it is not exact: its exact orders, when they come first and `undo` could take them all back."""
    rest: list[str] = field(default_factory=list)
    """The readings of what follows those."""
    cheaper: str = ""
    """The first reading with a scout's free roll, if it pays for a roll that would be free."""
    lines: set[int] = field(default_factory=set)
    """The lines that gave orders."""
    picked: bool = False
    yes: bool = False
    no: bool = False


def interpret(text: str, scene: Scene) -> Interpretation:
    clauses = clauses_in(text[:LONGEST_TEXT], scene.players)
    if len(text) <= LONGEST_TEXT and len(clauses) <= MOST_CLAUSES:
        found = _Reader(scene, clauses).read()
        # Only some futures are followed, so a deep branch may be matched in the wrong one.
        if (plan := _canonical_plan(text)) and not (found.exact and found.readings == [plan]):
            return Interpretation([plan], lines={clause.line for clause in clauses})
        return found
    if not read_script(text, MOST_ORDERS).fault:
        return Interpretation([text], lines=set(range(text.count("\n") + 1)))
    found = _Reader(scene, clauses[:MOST_CLAUSES]).read()
    return replace(found, exact=False, undoable="", unread=[*found.unread, "(the rest, which is too long to read)"])


def _canonical_plan(text: str) -> str:
    """The text, if it has conditions and is spelt just as the server writes orders."""
    script = read_script(text.replace(WRAPPED, " "), MOST_ORDERS)
    lines = [Line(tuple(Written.of(each.order) for each in line.orders), line.condition) for line in script.lines]
    plan = "\n".join(line.text for line in lines)
    return plan if any(line.condition for line in lines) and plan.split() == text.split() else ""


class _Reader:
    def __init__(self, scene: Scene, clauses: list[Clause]) -> None:
        self.scene, self.clauses = scene, clauses
        self.start = scene.start
        if scene.position and not scene.start:
            won = True if isinstance(scene.position.asking, decisions.AdvanceDecision) else None
            self.start = Future(scene.position, scene.color, scene.undo_point, won)
        self.tried = self.compared = 0
        said = [token for clause in clauses if is_silent(clause) or pick_in(clause, None) for token in clause.tokens]
        self.yes = any(token == Token("yes") or (token.kind == "yes" and scene.asked) for token in said)
        self.no = any(map(is_no, clauses[:2]))
        self.picks: dict[Clause, bool] = {}
        """The clauses that pick a choice, and whether that is all that they say."""

    def read(self) -> Interpretation:
        done = self._finished(self._openings())
        fewest = min(draft.misses for draft in done)
        if fewest and not done[0].picked and (described := self._choices_described()):
            return self._interpretation(described, alone=False)
        return self._interpretation([draft for draft in done if draft.misses == fewest], alone=len(done) == 1)

    def _finished(self, waiting: list[Draft]) -> list[Draft]:
        done: list[Draft] = []
        while waiting:
            draft = waiting.pop(0)
            while draft.at < len(self.clauses):
                draft, *others = self._step(draft)
                waiting += others[: max(0, 2 * MOST_READINGS - len(waiting) - len(done))]
            done.append(draft)
        return [each for draft in done for each in self._closed(draft)]

    def _choices_described(self) -> list[Draft]:
        """Words that fit no legal order may name a choice by what it does, as in "place a cube on b5"."""
        drafts = self._finished([self._picking(script, 0, exact=False) for script in self.scene.choices])
        return [draft for draft in drafts if not draft.misses and len(draft.entries) == draft.picked]

    def _picking(self, script: str, line: int, *, exact: bool) -> Draft:
        draft = self._new_draft()
        draft.add_choice(read_script(script, MOST_ORDERS), line, exact=exact)
        return draft

    def _new_draft(self) -> Draft:
        return Draft(self.start, [self.start] if self.start else [])

    def _openings(self) -> list[Draft]:
        """A draft for each numbered choice that may have been picked, or else an empty one."""
        scene = self.scene
        pairs = zip(self.clauses, [None, *self.clauses], strict=False)
        found = [(each, *pick) for each, before in pairs if (pick := pick_in(each, before))]
        most = len(scene.choices)
        found = [(clause, number or most, alone) for clause, number, alone in found if most and number <= most]
        found = [pick for pick in found if pick[2]] or found
        self.picks = {clause: alone for clause, _, alone in found if alone or clause.has("pick")}
        numbers = {number: (clause.line, alone) for clause, number, alone in found}
        scripts = [(scene.choices[number - 1], *place) for number, place in numbers.items()]
        scripts = scripts or [(scene.yes_means, 0, True)] * bool(self.yes and scene.yes_means)
        drafts = [self._picking(script, line, exact=alone) for script, line, alone in scripts]
        # Where a ship's number is asked for, a bare 3 may be that, or the third choice.
        chooses = scene.position and isinstance(scene.position.asking, decisions.ChooseDecision) and not scene.asked
        for clause, number, _ in found if chooses else ():
            if Token("name", str(number)) in clause.tokens and scene.choices[number - 1] != f"choose {number}":
                drafts.insert(0, self._new_draft())
                drafts[0].add(orders.Choose(number), clause.line, exact=False)
        return drafts or [self._new_draft()]

    def _step(self, draft: Draft) -> list[Draft]:
        """Read the next clause, with any that belong to it. Gives a draft for each way to read it."""
        clause = self.clauses[draft.at]
        if clause in self.picks or self._says_nothing(draft, clause):
            if not self.picks.get(clause, True) or (clause.tentative and clause.has("yes")):
                draft.doubt([clause])
            draft.at += 1
            return [draft]
        draft.govern(clause.governor)
        draft.anyway = len(draft.entries) if clause.anyway else draft.anyway
        speaks = clause.has("verb", "name", "times") or mended(clause.tokens)
        self.tried += bool(speaks)
        if speaks and self.tried <= MOST_STEPS and not clause.condition:
            groups = self._groups(draft)
            # Words beside a numbered choice are mostly about it, so nothing is added to it on a guess.
            guesses = () if draft.picked else (self._by_guess, self._out_of_turn, self._as_illegal)
            ways: tuple[_Way, ...] = (self._exactly, self._as_restated, *guesses)
            for way in ways:
                if drafts := way(draft, groups):
                    return drafts
        draft.doubt([clause])
        draft.misses += clause.has("verb")
        draft.at += 1
        return [draft]

    def _says_nothing(self, draft: Draft, clause: Clause) -> bool:
        if is_no(clause):
            asking = self.scene.position and self.scene.position.asking
            either_or = (
                decisions.FleetDecision,
                decisions.DangerousDecision,
                decisions.RerollDecision,
                decisions.AdvanceDecision,
            )
            answers = self.scene.asked or not self.start or isinstance(asking, either_or)
            return answers and (not draft.entries or (draft.at == 0 and self.scene.asked)) and self.no and not self.yes
        is_early = not draft.entries or draft.at == 0
        if is_early and {token.kind for token in clause.tokens} <= {*SILENT, "opener"}:
            return True
        # "With my last two actions, research" needs its first half.
        return is_silent(clause) and not clause.has("times")

    def _groups(self, draft: Draft) -> list[list[Clause]]:
        """The next clause with as many of the following ones as might belong to it, longest first."""
        first, *rest = self.clauses[draft.at : draft.at + _MOST_JOINED]
        tied = takewhile(lambda each: each.tie not in ("sentence", "then") and each.governor == first.governor, rest)
        run = [first, *takewhile(lambda each: each not in self.picks and each.tokens != [AGAIN], tied)]
        return [run[:size] for size in range(len(run), 0, -1)]

    def _phrase(self, draft: Draft, group: list[Clause], *, mend: bool = False) -> Phrase:
        tokens = [token for clause in group for token in clause.tokens]
        return phrase_of((mend and mended(tokens)) or tokens, is_first=not draft.entries)

    def _fits(self, draft: Draft, group: list[Clause], phrase: Phrase) -> list[Fit]:
        follows = draft.entries[-1] if draft.entries and group[0].tie != "sentence" else None
        before = self.clauses[draft.at - 1 :: -1] if follows else []
        verbs = (token.value for clause in before for token in clause.tokens if token.kind == "verb")
        fits = self._best_fits(draft, phrase, draft.live, next(verbs, ""))
        # In "modify A to 5 and move to c3", the ship that goes unnamed is the one just spoken of.
        ship = getattr(follows.order, "ship", None) if follows else None
        if ship and fits and not any(fit.names_ship for fit in fits):
            same = [fit for fit in fits if getattr(fit.order, "ship", ship) == ship]
            return same or [fit._replace(gaps=fit.gaps + 1) for fit in fits]
        return fits

    def _best_fits(self, draft: Draft, phrase: Phrase, futures: list[Future], implied: str = "") -> list[Fit]:
        among = list(candidates(phrase, futures, implied)) if self.compared < MOST_CANDIDATES else []
        self.compared += len(among)
        return best_fits(among, draft.known()) if among else []

    def _exactly(self, draft: Draft, groups: list[list[Clause]]) -> list[Draft]:
        for group in groups:
            phrase = self._phrase(draft, group)
            order = in_notation(group)
            if not (order and any(future.allows(order) for future in draft.live)):
                fits = self._fits(draft, group, phrase) if not phrase.left_over else []
                if len(fits) != 1 or fits[0].flaws != (0, 0):
                    continue
                order = fits[0].order
            if group[0].tie == "aside":
                return self._maybe(draft, group, [order], phrase)
            if any(entry.order == order for entry in draft.entries[: draft.picked]):
                return self._maybe(draft, group, [order], phrase)[::-1]
            return [self._with(draft, group, order, phrase, exact=True)]
        return []

    def _as_restated(self, draft: Draft, groups: list[list[Clause]]) -> list[Draft]:
        """People say an answer twice, and say what the choice that they picked does."""
        last = [
            entry
            for entry in draft.entries[-1:]
            if isinstance(entry.order, orders.End) or any(future.position.asking for future in entry.before)
            # Under another condition, the same order is a new one.
            if not (entry.condition and draft.condition) or entry.governor == draft.governor
        ]
        for group in groups:
            phrase = self._phrase(draft, group)
            for entry in [*draft.entries[: draft.picked], *last]:
                meant = [fit.order for fit in self._best_fits(draft, phrase, entry.before) if not fit.left_over]
                said = not phrase.negated and any(
                    restates(phrase, entry.order, future, draft.known()._replace(it=None)) for future in entry.before
                )
                if (said or (phrase.negated and meant == [entry.order])) and not any(c.tentative for c in group):
                    draft.at += len(group)
                    return [draft]
        return []

    def _by_guess(self, draft: Draft, groups: list[list[Clause]]) -> list[Draft]:
        """A word is misspelt or left over, a part is missing, or several orders fit."""
        for group in groups:
            phrase = self._phrase(draft, group, mend=True)
            tokens = [token for clause in group for token in clause.tokens]
            if phrase.times == "again" and not (phrase.verbs or phrase.names or phrase.left_over) and draft.entries:
                return [self._with(draft, group, draft.entries[-1].order, phrase, exact=False)]
            fits = self._fits(draft, group, phrase)
            if not fits or len(fits) > MOST_READINGS or LATER in tokens or REASON in tokens:
                continue
            left_over, gaps = fits[0].flaws
            named = any(name.value not in (*VAGUE, "theirs") for name in phrase.names)
            is_one_phrase = all(clause.tie != "and" for clause in group[1:])
            if left_over > (_MOST_LEFT_OVER if is_one_phrase else 0) or (left_over and gaps and not named):
                continue
            if (left_over or (gaps and len(fits) > 4)) and illegal_fit(phrase, draft.live, draft.known()):
                continue
            meant = [fit.order for fit in fits]
            leads = next(token for token in tokens if token.kind not in ("filler", "opener")).kind not in (
                "unknown",
                "remark",
            )
            if group[0].tie == "aside" or (left_over and not (named and phrase.verbs) and not (leads and phrase.verbs)):
                return self._maybe(draft, group, meant, phrase)
            drafts = [self._with(draft.fork(), group, order, phrase, exact=False) for order in meant]
            for each in drafts if left_over else ():
                each.doubt(group)
            return drafts
        return []

    def _out_of_turn(self, draft: Draft, groups: list[list[Clause]]) -> list[Draft]:
        """An action that was thought of after `end`, or a card that is taken with no `end` before it."""
        ended = draft.fork()
        if other := draft.before_the_end():
            other.doubt()
        elif any(orders.End in future.legal for future in draft.live):
            ended.add(orders.End(), groups[0][0].line, exact=False)
            other = ended
        for group in groups if other else ():
            assert other
            phrase = self._phrase(draft, group)
            fits = self._fits(other, group, phrase) if phrase.verbs and not phrase.left_over else []
            if len(fits) == 1 and fits[0].flaws == (0, 0):
                self._with(other, group, fits[0].order, phrase, exact=False)
                if other is ended:
                    return [other]
                other.add(orders.End(), group[0].line, exact=True)
                draft.doubt(group)
                draft.at += len(group)
                return [other, draft]
        return []

    def _as_illegal(self, draft: Draft, groups: list[list[Clause]]) -> list[Draft]:
        """A plain order that the rules will refuse, or that comes after play has passed on."""
        for group in groups:
            phrase = self._phrase(draft, group)
            if order := in_notation(group) or illegal_fit(phrase, draft.live, draft.known()):
                # Play has passed on, and this would have done in place of the order that passed it.
                earlier = draft.entries[-1].before if draft.entries else []
                too_late = not any(each.legal for each in draft.live) and any(each.allows(order) for each in earlier)
                if group[0].tie != "aside" and not too_late:
                    return [self._with(draft, group, order, phrase, exact=True)]
        return []

    def _maybe(self, draft: Draft, group: list[Clause], meant: list[AnyOrder], phrase: Phrase) -> list[Draft]:
        """The clauses may be an order, or only talk of one."""
        drafts = [self._with(draft.fork(), group, order, phrase, exact=False) for order in meant]
        draft.at += len(group)
        for each in (*drafts, draft):
            each.doubt(group)
        return [*drafts, draft]

    def _with(self, draft: Draft, group: list[Clause], order: AnyOrder, phrase: Phrase, *, exact: bool) -> Draft:
        # Of several things that are spoken of, the one that "looks good" need not be the one that is wanted.
        praises = any(APPROVAL in clause.tokens for clause in group)
        has_rivals = any(clause not in group and not is_silent(clause) for clause in self.clauses) if praises else False
        exact = exact and not has_rivals and not any(clause.tentative for clause in group)
        count = phrase.times.removesuffix(" actions")
        times = int(count) if count.isdigit() else 1
        if count == "all":
            left = {future.position.actions for future in draft.live if future.legal.get(type(order))} or {1}
            times, exact = min(left), exact and len(left) == 1 and isinstance(order, orders.Research)
        for _ in range(times if isinstance(order, orders.Research | orders.Reconfigure) else 1):
            draft.add(order, group[0].line, exact=exact)
        draft.at += len(group)
        return draft

    def _closed(self, draft: Draft) -> Iterator[Draft]:
        """Add what a bare yes or no, or a closing "that's all", stands for."""
        last = self.clauses[-1].line if self.clauses else 0
        tokens = [token for clause in self.clauses if is_silent(clause) for token in clause.tokens]
        if draft.entries:
            if self.no and not self.scene.asked and isinstance(draft.entries[0].order, orders.Use | orders.Advance):
                draft.doubt()
            draft.govern(None)
            if Token("remark", "over") in tokens and all(orders.End in future.legal for future in draft.live):
                draft.add(orders.End(), last, exact=False)
        elif self.start and not self.scene.asked and self.yes != self.no:
            legal = self.start.legal
            answers = legal.get(orders.Use if self.yes else orders.Decline, [])
            for order in answers:
                answered = draft.fork()
                answered.add(order, last, exact=len(answers) == 1)
                yield answered
            if answers:
                return
        approves = any(token.kind == "yes" for token in tokens) and not (draft.entries or self.scene.asked)
        if approves and self.start and orders.Keep in self.start.legal:
            draft.add(orders.Keep(), last, exact=False)
        elif approves and self.scene.choices:
            draft.add_choice(read_script(self.scene.choices[0], MOST_ORDERS), last, exact=False)
        yield draft

    def _interpretation(self, drafts: list[Draft], *, alone: bool) -> Interpretation:
        drafts = list({draft.text(): draft for draft in drafts}.values())[:MOST_READINGS]
        first = drafts[0]
        unread = {clause for draft in drafts for clause in draft.unread}
        result = Interpretation(
            readings=[text for draft in drafts if (text := draft.text())],
            exact=alone and first.plain is None,
            unread=self._quoted(unread),
            cheaper=first.cheaper(),
            lines={entry.line for draft in drafts for entry in draft.entries},
            picked=all(draft.picked for draft in drafts),
            yes=self.yes and not self.no,
            no=self.no and not self.yes,
        )
        plain = min(len(draft.entries) if draft.plain is None else draft.plain for draft in drafts)
        if not result.exact and plain and self._can_be_undone(drafts, plain, unread):
            result.undoable = first.text(stop=plain)
            result.rest = [text for draft in drafts if (text := draft.text(plain))]
        return result

    def _can_be_undone(self, drafts: list[Draft], plain: int, unread: set[Clause]) -> bool:
        """Whether the first orders are all the exact ones, can be taken back, and are not put in doubt by the rest."""
        first = drafts[0]
        if first.picked or len({draft.text(stop=plain) for draft in drafts}) > 1:
            return False
        if any(entry.exact for draft in drafts for entry in draft.entries[plain:]):
            return False
        if any(each.tentative or each.condition or any(map(is_hesitant, each.tokens)) for each in unread):
            return False
        after = first.entries[plain].before if plain < len(first.entries) else first.futures
        return bool(after) and not any(future.final for future in after)

    def _quoted(self, unread: set[Clause]) -> list[str]:
        """The clauses as they were typed, with neighbours in a line together."""
        runs = groupby(self.clauses, key=lambda clause: (clause.line, clause in unread))
        quoted = []
        for (_, is_unread), run in runs:
            if is_unread:
                clauses = list(run)
                stop = re.match(r"[.!?]*", clauses[-1].source[clauses[-1].words[-1].end :])
                quoted.append(text_of(clauses) + (stop[0] if stop else ""))
        return quoted
