"""Reading clause by clause. A clause is exact when every word is accounted for and one order fits."""

from collections.abc import Callable, Iterator
from itertools import takewhile

from games.matching.clauses import Clause
from games.matching.descriptions import AnyOrder, names_in
from games.matching.drafts import Draft
from games.matching.fitting import Fit, Phrase, best_fits, candidates, illegal_fit, phrase_of, restates
from games.matching.futures import Future
from games.matching.picks import picks_in
from games.matching.plain_clauses import SILENT, in_notation, is_no, is_silent, mended, pick_in
from games.matching.scenes import Scene
from games.matching.vocabulary import AGAIN, APPROVAL, CONFIRM, LATER, OVER, REASON, VAGUE, Token
from rules import decisions, orders
from rules.notation.scripts import read_script
from rules.submission import MOST_ORDERS

MOST_READINGS = 8
# Matching costs time, so what lies past these is left unread. Each is several times what a long turn needs.
MOST_STEPS = 200
MOST_CANDIDATES = 40_000
_MOST_JOINED = 6
_MOST_LEFT_OVER = 6

_Way = Callable[[Draft, list[list[Clause]]], list[Draft]]


class Reader:
    def __init__(self, scene: Scene, clauses: list[Clause]) -> None:
        self.scene, self.clauses, self.start = scene, clauses, scene.draft().start
        self.tried = self.compared = 0
        said = [token for clause in clauses if is_silent(clause) or pick_in(clause, None) for token in clause.tokens]
        self.yes = any(token.kind == "yes" and (token != APPROVAL or scene.asked) for token in said)
        self.no = any(map(is_no, clauses[:2]))
        self.picks, self.openings = picks_in(clauses, scene, yes=self.yes)

    def finished(self, waiting: list[Draft]) -> list[Draft]:
        """Every way to read the clauses on from these drafts."""
        done: list[Draft] = []
        while waiting:
            draft = waiting.pop(0)
            while draft.at < len(self.clauses):
                draft, *others = self._step(draft)
                waiting += others[: max(0, 2 * MOST_READINGS - len(waiting) - len(done))]
            done.append(draft)
        return [each for draft in done for each in self._closed(draft)]

    def _step(self, draft: Draft) -> list[Draft]:
        """Read the next clause, with any that belong to it. Gives a draft for each way to read it."""
        clause = self.clauses[draft.at]
        if clause in self.picks or self._says_nothing(draft, clause) or _is_after_the_win(draft, clause):
            if not self.picks.get(clause, True) or (clause.tentative and clause.has("yes")):
                draft.doubt([clause])
            draft.at += 1
            return [draft]
        draft.anyway = len(draft.entries) if _is_wanted_anyway(draft, clause) else draft.anyway
        draft.govern(clause.governor)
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
            if isinstance(order, orders.Move) and self._takes_a_passenger(draft.at + len(group)):
                continue
            if group[0].tie == "aside":
                return self._maybe(draft, group, [order], phrase)
            if any(entry.order == order for entry in draft.entries[: draft.picked]):
                return self._maybe(draft, group, [order], phrase)[::-1]
            return [self._with(draft, group, order, phrase, exact=True)]
        return []

    def _takes_a_passenger(self, at: int) -> bool:
        """In "fly A to e3 taking B along", the move is only half of the order."""
        return any(
            clause.tie == "nothing" and clause.tokens[0].value in ("transport", "take") and not in_notation([clause])
            for clause in self.clauses[at : at + 1]
        )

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
            # In "Agile is handy. I'll take that one", the order is about what was spoken of.
            spoken = {token.value for clause in draft.unread for token in clause.tokens} if gaps else set()
            meant = [fit.order for fit in fits if names_in(fit.order) & spoken] or [fit.order for fit in fits]
            is_padded = not gaps and not any(fit.skipped for fit in fits)
            draft.padded += group * is_padded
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
        draft.padded = [clause for clause in draft.padded if clause not in group]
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
            over = [each for each in self.clauses[draft.entries[-1].at :] if OVER in each.tokens and is_silent(each)]
            if over and draft.live and draft.leaves_the_turn_open and not (self.scene.asked and draft.picked):
                is_spent = not any(future.position.actions for future in draft.live)
                is_plain = not any(each.tentative or each.governor for each in over)
                draft.add(orders.End(), last, exact=is_spent and is_plain)
        elif self.start and not self.scene.asked and self.yes != self.no:
            legal = self.start.legal
            answers = legal.get(orders.Use if self.yes else orders.Decline, [])
            for order in answers:
                answered = draft.fork()
                answered.add(order, last, exact=len(answers) == 1)
                yield answered
            if answers:
                return
        # "Confirm" is meant for a question, and so was sent to the wrong mail.
        approves = any(token.kind == "yes" and token != CONFIRM for token in tokens)
        approves &= not (draft.entries or self.scene.asked)
        if approves and self.start and orders.Keep in self.start.legal:
            draft.add(orders.Keep(), last, exact=False)
        elif approves and self.scene.choices:
            draft.add_choice(read_script(self.scene.choices[0], MOST_ORDERS), last, exact=False)
        yield draft


def _is_after_the_win(draft: Draft, clause: Clause) -> bool:
    """Whether it only closes a turn that has won the game already."""
    has_won = bool(draft.entries and draft.live) and all(
        future.position.winner == future.color for future in draft.live
    )
    verbs = {token.value for token in clause.tokens if token.kind == "verb"}
    is_plain = not (clause.tentative or clause.has("unknown", "doubt", "no", "opener"))
    return has_won and is_plain and bool(verbs) and verbs <= {"end", "pass", "take"}


def _is_wanted_anyway(draft: Draft, clause: Clause) -> bool:
    """In "If I win, advance. End.", the turn ends after a loss too. "Then build" might belong to the win."""
    if not (draft.governor and draft.governor.in_prose) or clause.governor:
        return clause.anyway
    return clause.anyway or not clause.follows_on or Token("verb", "end") in clause.tokens
