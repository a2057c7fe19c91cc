"""Reading a text: by the notation or the grammar if either can read all of it, and otherwise by the scorer."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from games.reader import clause_effects, likely_mistakes, notation, ranking, scorer
from games.reader.clauses import clauses_in
from games.reader.context import Gap, Scene
from games.reader.drafts import REFUSED, Draft, first_draft
from games.reader.forms import grammar
from games.reader.phrase_chart import Chart
from games.reader.results import Reading, summary
from games.reader.search import search
from games.reader.step_budget import Budget, TooCostly
from games.reader.table_talk import Parted, part_talk, with_say_for_tell
from games.reader.words import Text, read_words
from rules.names import COLORS

# A mail that invites 200 people has about 420 words and marks, and a long turn has 100.
MOST_WORDS = 600
_LONGEST_ANSWER = 100
_MOST_WORDS_OF_A_LOOSE_ANSWER = 8
_LONGEST_LINE_TRIED = 300
_MOST_ENDINGS_TRIED = 4
_BEFORE_AN_ENDING = re.compile(r"[.!?] +(?=\w)| (?=and |then )")
_SIGNATURE_MARK = re.compile(r"^-- ?\r?$", re.MULTILINE)
_OPENING_NUMBER = re.compile(r"\s*([1-9])[.)] ")
_TOO_MUCH = "Your words are too long or too involved to read. Send the orders alone, in fewer words."


def read(typed: str, scene: Scene) -> Reading:
    return read_parted(parted(typed, scene), scene)


def parted(typed: str, scene: Scene) -> Parted:
    unsigned = _SIGNATURE_MARK.split(typed, maxsplit=1)[0]
    unsigned = with_say_for_tell(unsigned, list(scene.others.values()))
    names = [*COLORS, *scene.names.values()]
    return part_talk(unsigned, partial(is_understood, scene=scene), partial(ends_in_orders, scene=scene), names)


def read_parted(text: Parted, scene: Scene) -> Reading:
    rest, talk, doubt_of_talk = text
    reading = _read_orders_and_command(rest, scene)
    completed = _as_an_answer(rest, scene.gap, scene, reading) if scene.gap and len(rest) <= _LONGEST_ANSWER else None
    adds_to_a_yes = reading.yes and reading.orders and not reading.is_picked
    reading = completed or reading
    # A pick is an answer to the question, and brings the talk with it by that route.
    if ((completed and not completed.is_picked) or adds_to_a_yes) and not reading.withholds_talk:
        talk = "\n".join(filter(None, [scene.held_talk, talk]))
    if reading.orders and not (reading.is_picked or reading.refusal):
        reading = replace(reading, cheaper=likely_mistakes.with_a_free_roll(reading.orders[0], scene))
    if doubt_of_talk and reading.orders:
        reading = replace(reading, is_exact=False)
    return replace(reading, talk=talk, doubt_of_talk=doubt_of_talk)


def is_understood(line: str, scene: Scene) -> bool:
    return bool(drafts_of(line, scene))


def ends_in_orders(remark: str, scene: Scene) -> bool:
    """Table talk and a note run to the end of their line, where their writer may have gone back to giving orders."""
    starts = [found.end() for found in _BEFORE_AN_ENDING.finditer(remark)][-_MOST_ENDINGS_TRIED:]
    drafts = (draft for start in starts for draft in drafts_of(remark[start:], scene))
    return any(draft.turn.entries or (draft.command and not draft.command.only_shows) for draft in drafts)


def drafts_of(line: str, scene: Scene) -> list[Draft]:
    """By the grammar alone."""
    if len(line) <= _LONGEST_LINE_TRIED:
        with suppress(TooCostly):
            return _by_grammar(read_words(line), scene, {}, Budget())
    return []


def _read_orders_and_command(typed: str, scene: Scene) -> Reading:
    script = notation.script_in(typed)
    if script is None or _may_be_no_notation(typed, notation.canonical(script), scene):
        return _in_own_words(typed, scene)
    as_written = Reading(is_exact=True, orders=(notation.canonical(script),), lines=range(typed.count("\n") + 1))
    if notation.stands_as_written(script, scene):
        return as_written
    reading = _in_own_words(typed, scene)
    return reading if reading.is_exact or (reading.missing and not reading.unread) else as_written


def _may_be_no_notation(typed: str, orders: str, scene: Scene) -> bool:
    """A number before the orders may be a choice. And "end" is not likely to throw a choice or held orders away."""
    opening = _OPENING_NUMBER.match(typed) if scene.choices else None
    if orders == "end":
        return bool(opening or scene.held_orders)
    return opening is not None and opening[1] != "1"


def _as_an_answer(typed: str, gap: Gap, scene: Scene, by_itself: Reading) -> Reading | None:
    """After "Move frigate B where?", a reply of "d5" completes the words that were asked about."""
    if by_itself.is_exact and (by_itself.is_picked or not by_itself.orders):
        return None
    answer, earlier = typed.strip().rstrip(".!"), scene.with_no_question()
    wholes = [_in_own_words(f"{gap.before} {lead} {answer}{gap.after}", earlier) for lead in (gap.lead, "")]
    filled = [whole for whole in wholes if whole.gap is None or len(whole.gap.before) > len(gap.before)]
    exact = next((whole for whole in filled if whole.is_exact), None) or _by_a_whole_order(answer, gap, earlier)
    # A longer reply that is not exact has orders of its own, and would be garbled among the earlier words.
    may_be_guessed = not by_itself.is_exact and len(answer.split()) <= _MOST_WORDS_OF_A_LOOSE_ANSWER
    guesses = [whole for whole in filled if whole.orders and may_be_guessed]
    guessed = min(guesses, key=lambda whole: len(whole.unread), default=None)
    if guessed and not exact and _names_a_listed_reading(answer, guessed.orders[0], gap, scene):
        exact = Reading(is_exact=True, orders=guessed.orders[:1], is_picked=True)
    best = exact or guessed
    return best and replace(best, lines=range(1))


def _names_a_listed_reading(answer: str, orders: str, gap: Gap, scene: Scene) -> bool:
    """As its number would. The question has already said what was not understood in the earlier words."""
    words = {word.text for word in read_words(answer).words} - {gap.lead}
    having_them = [each for each in scene.choices if words <= set(each.casefold().replace(";", "").split())]
    if having_them == [orders]:
        return True
    # A question lists only three readings, though more squares would do.
    return answer in gap.squares and bool(scene.choices) and _differ_only_in(answer, orders, scene.choices[0])


def _differ_only_in(square: str, orders: str, shown: str) -> bool:
    words, shown_words = orders.split(), shown.split()
    if len(words) != len(shown_words):
        return False
    return [new for new, old in zip(words, shown_words, strict=True) if new != old] == [square]


def _by_a_whole_order(answer: str, gap: Gap, scene: Scene) -> Reading | None:
    """After "Move frigate B where?", "B to e3" fills the gap with its square, and the other orders stand."""
    alone = _in_own_words(answer, scene)
    if not (alone.is_exact and alone.orders) or alone.command or "\n" in alone.orders[0]:
        return None
    order = alone.orders[0]
    for word in reversed(order.split()[1:]):
        whole = _in_own_words(f"{gap.before} {gap.lead} {word}{gap.after}", scene)
        if whole.is_exact and whole.orders and order in whole.orders[0].split("\n"):
            return whole
    return None


def _in_own_words(typed: str, scene: Scene) -> Reading:
    text = read_words(typed)
    if len(text.words) <= MOST_WORDS:
        with suppress(TooCostly):
            return _by_grammar_or_scorer(text, scene)
    return Reading(unread=(typed.strip(),), assumed=(_TOO_MUCH,))


def _by_grammar_or_scorer(text: Text, scene: Scene) -> Reading:
    budget = Budget()
    drafts = _by_grammar(text, scene, {}, budget)
    # Words that are sound orders by themselves do not stand for a choice that has them as its title.
    is_sound = bool(drafts) and drafts[0].cost < REFUSED
    titles = scene.titles() if scene.choices and not is_sound else {}
    if titles:
        drafts = _by_grammar(text, scene, titles, budget)
    if _has_one_meaning(drafts):
        return summary(drafts[:1], text, is_exact=True)
    if drafts and drafts[0].cost < REFUSED:
        return summary(drafts, text, is_exact=False)
    guesses, trust = ranking.ranked(_without_needless_titles(scorer.guess(text, scene, titles, budget)), text)
    # The grammar read every word, but the rules refuse the orders. The scorer may see what was meant.
    if drafts and drafts[0].cost == REFUSED and not _has_a_better_guess(drafts[0], guesses, trust):
        return summary(drafts[:1], text, is_exact=True)
    return replace(summary(guesses, text, is_exact=False), trust=trust)


def _without_needless_titles(guesses: list[Draft]) -> list[Draft]:
    """Beside a remark too, "Do some research" is that one order, and not a whole turn with the title "Research"."""
    as_orders = [each.places_used for each in guesses if each.turn.entries and not (each.picked or each.refusal)]

    def is_needless(draft: Draft) -> bool:
        return "bare title" in draft.signals and any(draft.places_used <= places for places in as_orders)

    return [each for each in guesses if not is_needless(each)]


def _by_grammar(text: Text, scene: Scene, titles: Mapping[str, str], budget: Budget) -> list[Draft]:
    clauses = clauses_in(Chart(text, scene, budget, titles), grammar())
    take = partial(clause_effects.take, text=text)
    drafts, is_exhaustive = search(first_draft(scene, budget), clauses, len(text.words), budget, take)
    return drafts if is_exhaustive else []


def _has_one_meaning(drafts: list[Draft]) -> bool:
    return sum(draft.cost == 0 for draft in drafts) == 1


def _has_a_better_guess(refused: Draft, guesses: list[Draft], trust: ranking.Trust) -> bool:
    """A guess that passes over words is better only than a refusal that can name no cause."""
    guess = guesses[0] if guesses else refused
    if guess.refusal or not (guess.turn.entries and guess.start):
        return False
    return not guess.unread or (refused.is_refused_for_no_cause and not guess.unclear and trust == "high")
