"""What a text may mean, when the grammar cannot read all of it. Its drafts are only ever offered.

It searches as the grammar does, but mends spelling, has the looser forms of `grammar/guesses.toml`, and may pass over
words. Each liberty has a cost, and a word costs more to pass over the more it looks like part of an order.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain

from msgspec import structs

from games.reader import clause_effects, conditions, second_thoughts
from games.reader.clauses import Clause, Leeway, Meaning, clauses_in, is_lacking
from games.reader.commands import BaseCommand
from games.reader.context import Scene
from games.reader.drafts import REFUSED, Draft, first_draft
from games.reader.fitting import fits
from games.reader.forms import scorers_forms, scorers_forms_for_set_up
from games.reader.meanings import Change, Pick, Signal, When, Wish
from games.reader.orders_so_far import Turn
from games.reader.paraphrases import paraphrased
from games.reader.phrase_chart import Chart
from games.reader.prose import Prose
from games.reader.search import search
from games.reader.set_up import SetUp
from games.reader.spelling import mended
from games.reader.step_budget import Budget
from games.reader.stray_clauses import names_outright, without_strays
from games.reader.wishes import entries_that_fit
from games.reader.word_lists import TELLING
from games.reader.words import Text
from rules.names import LETTERS
from rules.orders import End

_MOST_SKIPPED = 3
_MOST_FIRM_TRIED = 3
_A_PLAIN_VERB = 1.0
_COST_OF_A_CLAUSE = 0.2
_COST_OF_A_SKIP_WITHIN = 0.1
_OUT_OF_BOUNDS = 0.2
# Most replies do answer. Whether one that seems to is only chat is left to `ranking.py`.
_NO_ANSWER = 0.45
# A question of the game's has few answers, so even an unlikely one is worth ranking.
_A_LONG_SHOT = 1.3
_A_PICK = 0.06
_A_SECOND_PICK = 0.06
_AFTERTHOUGHT = 0.45
_TURNS_DOWN_NOTHING = 0.5
_UNMARKED_CHANGE = 0.4
_UNHEEDED_CORRECTION = 0.3
# Each change plays the whole turn again, so they are the first thing to be given up.
_LEAST_BUDGET_FOR_CHANGES = 0.2
_ACTIONS_SPENT = 0.15
_ACTIONS_LEFT = 0.2
_ALL_OF_THE_CHOICE = "That is all of the numbered choice, and not only the attack that you name."
# An order that names its ship and its square is still firm with a few loose words in it or beside it.
_MOST_DOUBT_OF_A_NAMED_ORDER = 0.6


def guess(text: Text, scene: Scene, titles: Mapping[str, str], budget: Budget) -> list[Draft]:
    """The likeliest first. Their `unread` are places in `text`."""
    prose = Prose(mended(text, scene), scene, titles)
    scorer = _Scorer(prose, Chart(prose.text, scene, budget, titles))
    first = first_draft(scene, budget)
    forms = scorers_forms_for_set_up() if isinstance(first.start, SetUp) else scorers_forms()
    clauses = clauses_in(scorer.chart, forms, scorer.leeway)
    prose.note_conditions([clause for clause in clauses if isinstance(clause.meaning, When) and not clause.doubt])
    supported = without_strays(clauses, prose, holds_orders=bool(scene.yes_means))
    weighed = list(filter(scorer.is_worth_trying, map(scorer.weighed, supported)))
    scorer.note_firm_orders(weighed)
    clauses = [*weighed, *paraphrased(prose, clauses, first, budget)]
    found = search(first, clauses, len(prose.text.words), budget, scorer.take, scorer.skip)
    drafts = [draft.costing(0 if draft.answers else _NO_ANSWER) for draft in found.drafts]
    drafts.sort(key=lambda draft: (round(draft.cost, 3), len(draft.unread)))
    drafts = scorer.unbent(drafts)
    return [_with_mendings(prose.as_typed(draft), text, prose.whole) for draft in drafts]


def _with_mendings(draft: Draft, typed: Text, respelt: Text) -> Draft:
    places = [at for clause in draft.used for at in clause if typed.words[at].text != respelt.words[at].text]
    for at in places:
        draft = draft.assuming(f'"{typed.typed(at, at + 1)}" was taken to mean "{respelt.words[at].text}".', cost=0)
    return replace(draft, mended=tuple(places))


class _Scorer:
    def __init__(self, prose: Prose, chart: Chart) -> None:
        self.prose, self.chart = prose, chart
        self.leeway = Leeway(_MOST_SKIPPED, lambda at: prose.weights[at] + _COST_OF_A_SKIP_WITHIN, _OUT_OF_BOUNDS)
        self._firm_orders_at: dict[int, list[Clause]] = defaultdict(list)

    def note_firm_orders(self, clauses: list[Clause]) -> None:
        for clause in filter(_is_firm, clauses):
            self._firm_orders_at[clause.start].append(clause)

    def weighed(self, clause: Clause) -> Clause:
        if isinstance(clause.meaning, Signal):
            return clause
        is_turned_down = _is_turned_down(clause.meaning)
        cost = self.prose.cost_of_context(clause, is_turned_down=is_turned_down) + _COST_OF_A_CLAUSE
        # Such a clause has little to hold it together, so the words that it passes over count twice.
        if is_turned_down or getattr(clause.meaning, "has_no_verb", False):
            cost += sum(self.prose.weights[at] for at in clause.skipped)
        stands_alone = cost == _COST_OF_A_CLAUSE or isinstance(clause.meaning, When)
        if (stands_alone and not clause.doubt) or isinstance(clause.meaning, BaseCommand):
            # Words such as "that's me" weigh nothing by themselves, but here they stand alone and in a known form.
            cost = min(cost, self.weight_of(clause) - _COST_OF_A_CLAUSE)
        # "Research" is also the title of a choice, which would bring orders that nobody wrote.
        return clause._replace(doubt=clause.doubt + cost + _A_PICK * isinstance(clause.meaning, Pick))

    def weight_of(self, clause: Clause) -> float:
        """What it would cost to pass over its words."""
        return sum(self.prose.weights[clause.start : clause.end])

    def is_worth_trying(self, clause: Clause) -> bool:
        meaning = clause.meaning
        # "Heaven help me" is no command. A loose wish to see something is found by its topic.
        if isinstance(meaning, BaseCommand) and meaning.only_shows and self.prose.follows_an_unknown_word(clause):
            return False
        # In "Yes, no mistakes there", the "no" is part of a remark.
        if isinstance(meaning, Signal) and meaning.kind == "no" and clause.start:
            return not clause.doubt and self.prose.ends_its_clause(clause)
        # "OK, no fight" is no yes to an attack.
        if isinstance(meaning, Signal) and meaning.kind == "approval" and self.prose.leads_to_a_negation(clause):
            return False
        if isinstance(meaning, Signal) and meaning.kind == "pass_on":
            return not self.prose.is_negated(clause)
        # "No rematch today" asks for none.
        if isinstance(meaning, BaseCommand) and self.prose.follows_a_negation(clause):
            return False
        may_be_the_answer = isinstance(meaning, Pick) or (isinstance(meaning, Wish) and not is_lacking(meaning))
        position = self.chart.scene.position
        allowance = _A_LONG_SHOT if position and position.asking and position.market else _NO_ANSWER
        return isinstance(meaning, Signal) or clause.doubt < self.weight_of(clause) + allowance * may_be_the_answer

    def unbent(self, drafts: list[Draft]) -> list[Draft]:
        """If "B attack d4" is refused, its writer should hear why, and not be offered another ship's attack."""
        if not drafts or drafts[0].refusal or not drafts[0].turn.entries:
            return drafts
        passed_over = self._telling_words_left(drafts[0])
        for refused in (each for each in drafts if each.refusal):
            left = self._telling_words_left(refused)
            if left < passed_over and any(self._should_be_heard(at, refused) for at in passed_over - left):
                return [refused]
        return drafts

    def _should_be_heard(self, at: int, refused: Draft) -> bool:
        """A ship is not swapped for another, and a turn of four actions is not made to fit by leaving one out."""
        lacks_actions = refused.refusal is not None and refused.refusal.code == "not_enough_actions"
        return self.chart.words[at].upper() in LETTERS or (lacks_actions and self.prose.weights[at] >= _A_PLAIN_VERB)

    def _telling_words_left(self, draft: Draft) -> set[int]:
        return {at for at in draft.unread if self.prose.weights[at] >= TELLING}

    def skip(self, draft: Draft, at: int) -> Draft:
        if self.chart.words[at] == "?":
            draft = conditions.end_sentence(draft, self.prose.text, Clause(Signal("stop"), at, at + 1))
        cost = self.prose.weights[at] + REFUSED * self._hides_a_refusal(draft, at)
        return replace(draft, cost=draft.cost + cost, unread=(*draft.unread, at))

    def _hides_a_refusal(self, draft: Draft, at: int) -> bool:
        """The writer of a firm order that is illegal should hear why, and not that it was not understood."""
        if draft.refusal:
            return False
        likeliest = sorted(self._firm_orders_at[at], key=lambda clause: (clause.doubt, -clause.end))[:_MOST_FIRM_TRIED]
        outcomes = [each.refusal for clause in likeliest for each in self._as_an_addition(draft, clause)]
        if not (outcomes and all(outcomes)):
            return False
        # An order that is only said again is no second order.
        return not any(entries_that_fit(draft, each.meaning) for each in likeliest if isinstance(each.meaning, Wish))

    def take(self, draft: Draft, clause: Clause) -> Iterator[Draft]:
        meaning = clause.meaning
        if clause.is_a_paraphrase:
            return self._as_a_paraphrase(draft, clause)
        match meaning:
            case Signal("but" | "correction" | "after"):
                return _looking_back(draft, meaning)
            case Signal("reason" | "cry"):
                return iter([draft])
            case Signal("amendment"):
                return iter(())
            case Signal("reversal"):
                return second_thoughts.reversed_squares(clause_effects.noting(draft, clause))
            case Signal("ditto"):
                return conditions.as_the_first_branch(clause_effects.noting(draft, clause))
        # With no order before it, "I win, haha" is about the combat that is over.
        if isinstance(meaning, When) and not draft.turn.entries:
            return iter(())
        if draft.is_going_back:
            return _put_before_the_last(draft, clause)
        # "Rematch?" after a last move is for the other players.
        is_a_proposal = isinstance(meaning, BaseCommand) and not meaning.only_shows
        if is_a_proposal and draft.turn.entries and self.chart.says(["?"], clause.end):
            return iter(())
        return chain(self._as_an_addition(draft, clause), self._as_a_second_thought(draft, clause))

    def _as_a_paraphrase(self, draft: Draft, clause: Clause) -> Iterator[Draft]:
        """It may add a clear order to the writer's own, and changes none. Only then may it cost less than nothing."""
        meaning = clause.meaning
        if draft.used and not self.prose.is_close_after(draft.used[-1][-1], clause.start):
            return
        if isinstance(meaning, Signal):
            plain = clause._replace(is_a_paraphrase=False)
            yield from self.take(clause_effects.noting(draft, clause._replace(doubt=max(0, clause.doubt))), plain)
            return
        for longer in self._as_an_addition(draft, clause):
            is_new = len(longer.turn.entries) > len(draft.turn.entries)
            if not is_new:
                yield longer.costing(max(0, -clause.doubt))
            elif not draft.picked and longer.unclear == draft.unclear:
                yield longer

    def _as_an_addition(self, draft: Draft, clause: Clause) -> Iterator[Draft]:
        meaning = clause.meaning
        turns_down_nothing = _is_turned_down(meaning) and not draft.turn.entries
        if isinstance(meaning, Wish) and _turns_down_the_impossible(draft, meaning):
            return
        taken = list(clause_effects.take(replace(draft, is_changing=False), clause, self.prose.text))
        if not taken and isinstance(meaning, Wish) and meaning.has_no_verb and _is_firm(clause):
            # "C f5" is refused as "move C to f5" is.
            with_a_verb = clause._replace(meaning=structs.replace(meaning, has_no_verb=False))
            taken = [each for each in clause_effects.take(draft, with_a_verb, self.prose.text) if each.refusal]
        for longer in taken:
            if longer.refusal and not _may_be_refused(clause, draft, longer):
                continue
            is_a_new_order = len(longer.turn.entries) > len(draft.turn.entries)
            if draft.is_changing and isinstance(meaning, Wish):
                longer = replace(longer, is_changing=not is_a_new_order).costing(_UNHEEDED_CORRECTION)
            elif draft.is_changing:
                longer = replace(longer, is_changing=True)
            if is_a_new_order and longer.turn.entries[-1].order == End():
                longer = longer.costing(_cost_of_an_end(draft, clause))
            yield longer.costing(_TURNS_DOWN_NOTHING * turns_down_nothing)

    def _as_a_second_thought(self, draft: Draft, clause: Clause) -> Iterator[Draft]:
        meaning = clause.meaning
        if self.chart.budget.share_left < _LEAST_BUDGET_FOR_CHANGES:
            return
        if draft.picked and draft.start and isinstance(meaning, Pick):
            # Of two choices that are named, the later is the decision.
            afresh = replace(draft, turn=Turn((draft.start,)), picked=0, is_changing=False)
            afresh = afresh.costing(0 if draft.is_changing else _A_SECOND_PICK)
            yield from clause_effects.take(afresh, clause, self.prose.text)
        elif draft.start and draft.turn.ends_in_a_roll and isinstance(meaning, Pick):
            # In "I attack e7. The 58% one", the attack only says which choice is meant.
            afresh = replace(draft, turn=Turn((draft.start,)), unclear=None, assumed=())
            picks = clause_effects.take(afresh, clause, self.prose.text)
            yield from (each.assuming(_ALL_OF_THE_CHOICE, cost=0) for each in picks if _has_its_attack(each, draft))
        if draft.turn.entries and isinstance(meaning, Wish):
            yield from _put_earlier(clause_effects.noting(draft, clause), meaning)
        if draft.turn.entries and isinstance(meaning, Wish | Change):
            yield from _changed(clause_effects.noting(draft, clause), meaning)


def _has_its_attack(picked: Draft, own: Draft) -> bool:
    targets = {getattr(order, "target", "") for order in picked.turn.orders} - {""}
    return len(own.turn.orders) == 1 and getattr(own.turn.last_order, "target", "") in targets


def _cost_of_an_end(before: Draft, clause: Clause) -> float:
    """Loose words are far likelier to end a turn whose actions are spent."""
    if not any(each.position.actions for each in before.turn.live):
        return -_ACTIONS_SPENT
    return _ACTIONS_LEFT if clause.is_a_paraphrase else 0


def _looking_back(draft: Draft, signal: Signal) -> Iterator[Draft]:
    """At the head of a sentence, "after" leaves the orders in the order in which they are written."""
    is_after = signal.kind == "after"
    if draft.turn.entries and (draft.orders_in_sentence or not is_after):
        yield replace(draft, is_changing=not is_after, is_going_back=is_after)


def _put_before_the_last(draft: Draft, clause: Clause) -> Iterator[Draft]:
    if isinstance(clause.meaning, Wish):
        noted = replace(clause_effects.noting(draft, clause), is_going_back=False)
        yield from second_thoughts.put_before(noted, clause.meaning, len(draft.turn.entries) - 1)


def _is_turned_down(meaning: Meaning) -> bool:
    return isinstance(meaning, Wish | Pick) and meaning.is_negated


def _turns_down_the_impossible(draft: Draft, wish: Wish) -> bool:
    """In "no attacks, just A to h7", an attack on the empty h7 is not what is turned down."""
    if not (wish.is_negated and wish.target and draft.known):
        return False
    return not fits(wish, list(draft.turn.live), draft.known)


def _put_earlier(draft: Draft, wish: Wish) -> Iterator[Draft]:
    """An action that is said to come first, or that was thought of after `end`."""
    ends = [at for at, entry in enumerate(draft.turn.entries) if entry.order == End()]
    if wish.nth_action == 1 and draft.turn.first_action is not None:
        yield from second_thoughts.put_before(draft, wish, draft.turn.first_action)
    elif len(ends) == 1 and not draft.refusal:
        yield from second_thoughts.put_before(draft.costing(_AFTERTHOUGHT), wish, ends[0])


def _changed(draft: Draft, meaning: Wish | Change) -> Iterator[Draft]:
    is_marked = draft.is_changing or meaning.instead_of is not None or _is_turned_down(meaning)
    is_marked = is_marked or getattr(meaning, "replaces", False)
    if not (is_marked or draft.picked):
        return
    draft = replace(draft, is_changing=bool(draft.picked)).costing(0 if is_marked else _UNMARKED_CHANGE)
    yield from second_thoughts.changed(draft, meaning)


def _is_firm(clause: Clause) -> bool:
    """Whether it is surely meant as an order, and says enough for the rules to judge it."""
    wish = clause.meaning
    if not isinstance(wish, Wish) or wish.is_negated or clause.is_a_paraphrase or is_lacking(wish):
        return False
    stands_alone = clause.doubt <= _COST_OF_A_CLAUSE
    if wish.has_no_verb:
        return stands_alone and names_outright(wish) and bool(wish.ship and wish.ship.letter)
    if names_outright(wish):
        return clause.doubt <= _MOST_DOUBT_OF_A_NAMED_ORDER
    return stands_alone and bool(wish.to or wish.target)


def _may_be_refused(clause: Clause, before: Draft, after: Draft) -> bool:
    """Only a plain order is worth a refusal, since chat is full of words that fit no legal order."""
    is_plain = clause.doubt <= _COST_OF_A_CLAUSE or _is_firm(clause)
    return is_plain and bool(before.refusal or not after.is_refused_for_no_cause)
