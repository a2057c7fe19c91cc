"""What each kind of clause does to a draft. A clause that makes no sense at its place gives no draft."""

from collections.abc import Iterator
from dataclasses import replace

from games.reader import card_changes, commands, conditions, doubts, second_thoughts, yes_and_no
from games.reader.clauses import Clause
from games.reader.context import Scene
from games.reader.drafts import Draft
from games.reader.meanings import Change, ConditionalLine, Pick, Signal, When, Wish
from games.reader.orders_so_far import Turn
from games.reader.possible_positions import kind_of
from games.reader.wishes import take_wish
from games.reader.words import Text
from rules import orders

# Beside orders, "Stop!" and "then pause" are not likely to be commands.
_MAY_BE_ABOUT_THE_ORDERS = (commands.Stop(), commands.Cancel(), commands.Pause())
_OPENING = frozenset({"remark", "opener", "cry"})


def take(draft: Draft, clause: Clause, text: Text) -> Iterator[Draft]:
    meaning = clause.meaning
    if isinstance(meaning, Signal):
        return _take_signal(draft, meaning, clause, text)
    if isinstance(meaning, When) and conditions.may_be_about_the_order_before(draft, text, clause):
        return iter(())
    if "signature" in draft.signals:
        draft = draft.assuming("Some of that stands below your name, and may be only your signature.")
    draft = noting(draft, clause)
    if isinstance(meaning, Wish) and meaning.has_no_verb and _goes_on_with_a_command(draft, clause, text):
        return iter(())
    if isinstance(meaning, Wish | Change) and (changed := card_changes.with_another_card(draft, meaning)):
        return iter([doubts.about_its_words(changed, clause, text)])
    match meaning:
        case Wish() | Change() if draft.is_changing and draft.picked:
            return second_thoughts.changed(replace(draft, is_changing=False), meaning)
        case Wish():
            starts = yes_and_no.before_a_wish(draft, meaning, clause, text)
            return (longer for each in starts for longer in take_wish(each, meaning, clause, text))
        case Pick():
            return _take_pick(doubts.about_its_words(draft, clause, text), meaning)
        case When() | ConditionalLine() if draft.is_changing:
            return iter(())
        case When():
            return conditions.take_condition(conditions.minding_brackets(draft, text, clause), meaning)
        case ConditionalLine():
            return conditions.take_conditional_line(draft, meaning)
        case Change():
            return iter(())
    return _take_command(doubts.about_its_words(draft, clause, text), meaning, clause)


def _goes_on_with_a_command(draft: Draft, clause: Clause, text: Text) -> bool:
    """In "standing sabotage agile, cruel", the last word is no answer to the game."""
    between = [word.text for word in text.words[draft.command_at.stop : clause.start]]
    return draft.command is not None and between == [","]


def noting(draft: Draft, clause: Clause) -> Draft:
    """The draft, with the clause's words accounted for."""
    return replace(
        draft,
        cost=draft.cost + clause.doubt,
        unread=(*draft.unread, *clause.skipped),
        used=(*draft.used, range(clause.start, clause.end)),
        read_as=(*draft.read_as, clause.kind),
        may_ask=draft.may_ask or clause.asks,
    )


def _take_signal(draft: Draft, signal: Signal, clause: Clause, text: Text) -> Iterator[Draft]:
    match signal.kind:
        case "pause" if draft.is_changing and text.words[clause.start].text != ",":
            # In "option 1, but then attack", the attack is no change.
            return
        case "pause" | "courtesy":
            yield draft
        case "signature":
            yield draft.signalling("signature") if draft.used else draft
        case "opener" | "cry" if not (draft.used or draft.signals - _OPENING):
            yield draft.signalling("opener").signalling(signal.kind)
        case "stop":
            yield conditions.end_sentence(draft, text, clause)
        case "question" if draft.may_ask or _only_asks_to_see(draft):
            yield conditions.end_sentence(draft, text, clause)
        case "amendment" if draft.picked:
            yield replace(draft, is_changing=True)
        case "reason":
            yield replace(draft, reasons=draft.reasons | {signal.supports})
        case "anyway" if draft.turn.entries:
            yield from conditions.take_anyway(draft, clause)
        case "halt" if draft.turn.conditions and not draft.turn.has_empty_branch:
            yield replace(draft, scope="notation")
        case "shrug" if draft.turn.conditions or draft.turn.ends_in_a_roll:
            yield conditions.end_sentence(draft, text, clause)
        case "yes" | "approval" | "no":
            yield from yes_and_no.take(draft, signal)
        case "preview" | "pass_on" | "remark" | "secret":
            yield draft.signalling(signal.kind)


def _only_asks_to_see(draft: Draft) -> bool:
    """As "status?" does. In "Move A to d3. Legal?" it is the move that is asked about."""
    return draft.command is not None and draft.command.only_shows and draft.used == (draft.command_at,)


def _take_pick(draft: Draft, pick: Pick) -> Iterator[Draft]:
    script = _picked(pick, draft.scene)
    if script is None:
        return
    if pick.is_a_bare_title and not draft.picked:
        draft = draft.signalling("bare title")
    is_picked = draft.picked and draft.turn.script == script
    if pick.is_negated:
        yield from [] if is_picked else [draft]
    elif is_picked:
        yield draft
    elif not draft.turn.entries:
        yield draft.picking(script)
    elif draft.start and not draft.picked and script.startswith(f"{draft.turn.script}\n"):
        afresh = replace(draft, turn=Turn((draft.start,)))
        yield afresh.picking(script).assuming("That is all of the numbered choice, which begins with your orders.")


def _picked(pick: Pick, scene: Scene) -> str | None:
    by_number = dict(enumerate(scene.choices, 1))
    if not pick.rank:
        return by_number.get(pick.number)
    listed = scene.choices_as_listed()
    if not listed or pick.rank > len(listed):
        return None
    script = listed[-1] if pick.rank < 0 else listed[pick.rank - 1]
    return script if not pick.number or script == by_number.get(pick.number) else None


def _take_command(draft: Draft, command: commands.Command, clause: Clause) -> Iterator[Draft]:
    """A mail gives one command, and no condition governs it."""
    is_another = draft.command not in (None, command)
    # In "build, end, card Agile", the card is to be taken.
    may_be_a_pick = isinstance(command, commands.Cards) and bool(command.name and draft.turn.entries)
    if not (is_another or may_be_a_pick) and draft.scope not in ("sentence", "block"):
        yield replace(draft, command=command, command_at=range(clause.start, clause.end))


def finish(draft: Draft) -> Iterator[Draft]:
    """Give what a bare yes or no stands for, or nothing if the parts of the text do not go together."""
    given = draft.turn.orders
    is_a_cry = given and draft.command in _MAY_BE_ABOUT_THE_ORDERS
    says_no_and_yes = "no" in draft.signals and given[:1] and isinstance(given[0], orders.Use | orders.Advance)
    # A yes to a question has its own draft, with the orders that were asked about.
    is_an_empty_yes = draft.scene.yes_means and not given and draft.says_yes
    if is_a_cry or is_an_empty_yes or (conditions.is_unfinished(draft.turn) and not draft.refusal):
        return
    tells_a_secret = "secret" in draft.signals and ("pass_on" in draft.signals or draft.command is not None)
    if tells_a_secret or _is_left_hanging(draft):
        return
    if "pass_on" in draft.signals and given and not draft.picked:
        yield draft.assuming("Your words were taken to pass your table talk on.")
    elif "bare title" in draft.signals and len(draft.used) > 1 and "changed" not in draft.signals:
        yield draft.assuming("Your first words were taken for the title of a numbered choice, and so for all of it.")
    elif says_no_and_yes and not draft.scene.is_asked:
        yield draft.assuming('Your reply also says "no".')
    elif given and yes_and_no.may_approve_the_fleet(draft):
        yield from second_thoughts.with_the_fleet_kept(draft)
    elif given or draft.scene.is_asked or draft.start is None or draft.command:
        yield yes_and_no.with_doubts(draft)
    else:
        yield from yes_and_no.bare_answers(draft) or [draft]


def _is_left_hanging(draft: Draft) -> bool:
    """Whether it has an opener that opened nothing, a "but" that changed nothing, or a reason for no order."""
    if "opener" in draft.signals and draft.signals <= _OPENING and not draft.used:
        return True
    has_an_action = draft.turn.first_action is not None and draft.turn.orders != [orders.End()] and not draft.picked
    answers_a_question = "yes" in draft.signals or (draft.picked and draft.scene.is_asked)
    if "cry" in draft.signals and not (has_an_action or answers_a_question):
        return True
    kinds = {kind_of(entry.order) for entry in draft.turn.entries}
    changes_nothing = draft.is_changing and bool(draft.picked) and "changed" not in draft.signals
    return changes_nothing or any(map(kinds.isdisjoint, draft.reasons))
