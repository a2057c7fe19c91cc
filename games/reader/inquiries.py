"""Finding the questions and wishes in a mail. Like all that is guessed, they lead only to an answer or a question."""

import re
from itertools import islice, pairwise
from statistics import fmean

from games.reader import offers
from games.reader.context import Scene
from games.reader.drafts import Draft
from games.reader.mentions import mentions_in
from games.reader.passages import (
    BESIDE_ANOTHER_MATTER,
    LIKELY,
    OF_A_QUESTION,
    SURE_BY_ITSELF,
    LonePassage,
    Passage,
    Proof,
    is_put_to_a_player,
    passage,
    sentences_in,
)
from games.reader.phrase_chart import Chart
from games.reader.question_bounds import BARE_QUESTION, may_be_parted, parts_of, past_its_preamble, with_their_subjects
from games.reader.reading import drafts_of
from games.reader.results import Inquiry, Reading
from games.reader.spelling import mended
from games.reader.step_budget import Budget
from games.reader.text_model import Label
from games.reader.topics import A_GUESS, DRASTIC, NO_INQUIRY, NOT_UNDERSTOOD, Bar, bar_for
from games.reader.words import read_words

MOST_INQUIRIES = 4
_MOST_SENTENCES = 30
_MOST_WORDS = 70
_MOST_WORDS_ALONE = 30
_RIVALS = 4
_SURE_BESIDE_ORDERS = 0.9
_MOST_WORDS_OF_A_FRAGMENT = 4
_MAY_BE_ORDERS = 0.4
_MAY_WISH_TO_PLAY = 0.15
_NEARLY_ALL = 0.7
_MOSTLY = 0.5
# A second topic with this share of the first one's chance is answered too.
_NEARLY_AS_LIKELY = 0.35
_TAG = re.compile(r", (?:would|will|could) you\?")


_OF_A_REMARK = Proof(0.2, 0.25)
_OF_A_QUESTION_THAT_READS_AS_ORDERS = Proof(0.1, 0)
_OF_A_REMARK_THAT_READS_AS_ORDERS = Proof(0.1, LIKELY)


def asking_in(text: str, scene: Scene, by_itself: Reading) -> list[Passage]:
    """The passages that ask the server something. `by_itself` is what the text comes to with none taken out."""
    sentences = [_with_its_guest(each, text, scene) for each in islice(sentences_in(text, scene), _MOST_SENTENCES)]
    answers_our_question = scene.is_asked and (by_itself.yes or by_itself.no)
    # In "I want to build. How?", what the grammar would read as an order is only the question's subject.
    subjects = [each for each, after in pairwise(sentences) if BARE_QUESTION.fullmatch(after.text)]
    drafts = [[] if each in subjects else drafts_of(each.text, scene) for each in sentences]
    unclear = [each for each, found in zip(sentences, drafts, strict=True) if not found]
    to_the_server = [each for each in unclear if not is_put_to_a_player(each, scene)]
    parts = [part for each in to_the_server for part in parts_of(each, scene)] if may_be_parted(text) else to_the_server
    parts = [past_its_preamble(each, scene) for each in parts]
    asking = [each for each in with_their_subjects(parts, text, scene) if _asks(each, by_itself)]
    asking = [each for at, each in enumerate(asking) if not _only_echoes(each, asking[:at])]
    asking = [each for each in asking if not (sentences[1:] and _is_a_cry(each))]
    if answers_our_question:
        asking = [each for each in asking if each.is_a_question]
    has_orders = _has_orders([*sentences, *parts], drafts, by_itself) or _has_loose_orders(unclear, scene)
    has_other_business = has_orders or any(_is_a_sure_wish(each) and each.best.name not in DRASTIC for each in asking)
    surest_first = _worth_answering([each for each in asking if not (has_other_business and _is_a_sigh(each))])
    chosen = sorted(surest_first, key=lambda each: (not _may_be_guessed(each, scene), each.start))
    if has_orders:
        # Beside orders, a wrong answer is noise above a question that matters.
        return [each for each in chosen if _is_put_to_us(each) and _may_be_guessed(each, scene)]
    speaks_to_a_player = len(to_the_server) < len(unclear)
    has_several = sum(map(_stands_by_itself, chosen)) > 1
    may_be_one_question = len(sentences) > 1 and len(text.split()) <= _MOST_WORDS
    has_one_matter = not (answers_our_question or speaks_to_a_player or has_several)
    if may_be_one_question and has_one_matter:
        whole = _together(passage(text, scene), surest_first[:1])
        chosen = [whole] if _asks(whole, by_itself) and _may_be_guessed(whole, scene) else chosen
    if has_one_matter and len(chosen) == 1 and len(text.split()) <= _MOST_WORDS_ALONE:
        chosen = [each if _is_a_fragment(each) else LonePassage(*each) for each in chosen]
    # Only a question is told that it was not understood, and not the "Is possible?" that follows a wish.
    has_a_wish = any(offers.is_a_wish(each.best.name) and _may_be_guessed(each, scene) for each in chosen)
    worth_telling = [each for each in chosen if each.is_a_question and not (has_a_wish and _is_a_fragment(each))]
    kept = [each for each in chosen if each in worth_telling or _may_be_guessed(each, scene)]
    return [each for each in kept if not _is_for_the_guest(each, scene)]


def _is_a_fragment(sentence: Passage) -> bool:
    """It has too few words to have a topic of its own."""
    return len(sentence.text.split()) <= _MOST_WORDS_OF_A_FRAGMENT and sentence.best.chance < _NEARLY_ALL


def _only_echoes(sentence: Passage, earlier: list[Passage]) -> bool:
    """As "is mistake?" does after "how cube on b5?"."""
    return _is_a_fragment(sentence) and any(each.is_a_question and each.best.chance > LIKELY for each in earlier)


def _with_its_guest(sentence: Passage, text: str, scene: Scene) -> Passage:
    """A mail about no game, which speaks of playing and gives another's address, wishes for a game with them."""
    names_another = "@" in sentence.text and not (scene.own_address and scene.own_address in sentence.text)
    if scene.settings or not names_another or passage(text, scene).chance_of("new_game") < _MAY_WISH_TO_PLAY:
        return sentence
    others = [Label(name, 0) for name, _ in sentence.topics if name != "new_game"]
    return sentence._replace(topics=[Label("new_game", 1), *others])


def _is_for_the_guest(sentence: Passage, scene: Scene) -> bool:
    """As "Want to play a game?" is, from one who has just been offered that game."""
    is_about_a_game = sentence.is_a_question and sentence.best.name == "new_game" and "@" not in sentence.text
    return is_about_a_game and scene.is_asked and scene.may_join


def _is_a_cry(sentence: Passage) -> bool:
    """Among other sentences, "98 per cent!" asks for nothing."""
    return sentence.text.endswith("!") and not (sentence.is_a_question or offers.is_a_wish(sentence.best.name))


def _is_a_sigh(sentence: Passage) -> bool:
    """Whoever writes "I give up." and then attacks has not given up."""
    return sentence.best.name in DRASTIC and not sentence.is_a_question


def _bar(topic: Label, scene: Scene) -> Bar:
    return bar_for(topic.name, is_in_a_game="game" in scene.settings)


def _may_be_guessed(sentence: Passage, scene: Scene) -> bool:
    if BARE_QUESTION.fullmatch(sentence.text):
        return sentence.best.chance > LIKELY
    bar = _bar(sentence.best, scene)
    # A remark may be a sigh, or meant for the table, unless it is surer of its topic than not.
    is_plainly_put = sentence.is_a_question or (sentence.best.chance > LIKELY and not _is_a_sigh(sentence))
    has_the_lower_bar = isinstance(sentence, LonePassage) and is_plainly_put
    return sentence.best.chance >= (bar.to_be_guessed_alone if has_the_lower_bar else bar.to_be_guessed)


def _worth_answering(asking: list[Passage]) -> list[Passage]:
    """The questions come first, and the surest first of those. A remark or a wish repeats no other's topic."""
    if any(map(_is_a_sure_wish, asking)):
        # In "I'm away till Monday. Can the game wait?", the question only repeats the wish.
        asking = [each for each in asking if each.has(BESIDE_ANOTHER_MATTER)] or asking
    if len(asking) > 1:
        # A stab at a wish would take the mail's headline from the answers, and one at a remark would crowd them.
        asking = [each for each in asking if each.best.chance > LIKELY or _is_a_plain_question(each)] or asking
    kept: list[Passage] = []
    for each in sorted(asking, key=lambda each: (not _is_put_to_us(each), -each.best.chance)):
        if _is_a_plain_question(each) or all(each.best.name != other.best.name for other in kept):
            kept.append(each)
    return sorted(kept[:MOST_INQUIRIES], key=lambda each: not each.is_a_question)


def _is_a_plain_question(sentence: Passage) -> bool:
    return sentence.is_a_question and not offers.is_a_wish(sentence.best.name)


def _is_a_sure_wish(sentence: Passage) -> bool:
    return offers.is_a_wish(sentence.best.name) and sentence.best.chance >= _SURE_BESIDE_ORDERS


def _is_put_to_us(sentence: Passage) -> bool:
    return sentence.is_a_question or _is_a_sure_wish(sentence)


def _has_orders(sentences: list[Passage], drafts: list[list[Draft]], by_itself: Reading) -> bool:
    """`drafts` has what the grammar makes of each sentence."""
    if any(draft.turn.entries for found in drafts for draft in found):
        return True
    return by_itself.gives_orders and (any(drafts) or any(each.chance_of("orders") > LIKELY for each in sentences))


def _has_loose_orders(unclear: list[Passage], scene: Scene) -> bool:
    """Orders that the grammar cannot read must be asked about or shown, and not vanish into an answer."""
    # In "B go near and attack. Is possible?", they are what is asked about.
    supposed = [each for each, after in pairwise(unclear) if after.is_a_question and _is_a_fragment(after)]
    statements = [each for each in unclear if not (each.is_a_question or each in supposed)]
    return scene.position is not None and any(each.chance_of("orders") > _MAY_BE_ORDERS for each in statements)


def _stands_by_itself(sentence: Passage) -> bool:
    if sentence.text.endswith("?"):
        return sentence.best.chance > _OF_A_REMARK.least_chance
    return _is_a_sure_wish(sentence) or (sentence.is_a_question and sentence.has(BESIDE_ANOTHER_MATTER))


def _together(whole: Passage, surest: list[Passage]) -> Passage:
    """One thing may be asked over several sentences, as in "I am off to Spain. Back on Monday."

    The mean of the whole and its surest sentence is right more often than either.
    """
    both = [whole, *surest]
    topics = [Label(name, fmean(each.chance_of(name) for each in both)) for name, _ in whole.topics]
    mean = whole._replace(topics=sorted(topics, key=lambda topic: -topic.chance))
    # Words that only blur a sentence's topic are no ground for doubting it.
    agreeing = [each for each in (mean, *surest) if each.best.name == mean.best.name]
    return whole._replace(topics=max(agreeing, key=lambda each: each.best.chance).topics)


def _asks(passage: Passage, by_itself: Reading) -> bool:
    """The more that was made of the words without their topic, the more proof it takes."""
    reads_as_orders = by_itself.gives_orders and _letters(passage.text) not in _letters("".join(by_itself.unread))
    if reads_as_orders and _is_plainly_an_order(passage, by_itself):
        return False
    if passage.is_a_question:
        return passage.has(_OF_A_QUESTION_THAT_READS_AS_ORDERS if reads_as_orders else OF_A_QUESTION)
    if not by_itself.asks_something:
        return passage.has(_OF_A_REMARK)
    if _is_a_poor_guess(by_itself, passage):
        return passage.has(_OF_A_REMARK_THAT_READS_AS_ORDERS)
    # "That's my turn done" is about ending a turn, and is no question about it.
    return _is_a_sure_wish(passage)


def _is_plainly_an_order(passage: Passage, by_itself: Reading) -> bool:
    has_a_real_question_mark = "?" in passage.text and not _TAG.search(passage.text)
    return by_itself.trust == "high" and _share_unread(passage, by_itself) < _MOSTLY and not has_a_real_question_mark


def _is_a_poor_guess(by_itself: Reading, passage: Passage) -> bool:
    """A stray "two" or "attack" in a long wish is enough to give the scorer an order."""
    is_a_scrap = by_itself.gives_orders and _share_unread(passage, by_itself) > _NEARLY_ALL
    is_distrusted = by_itself.trust == "low" and bool(by_itself.unread)
    return is_distrusted or (is_a_scrap and offers.is_a_wish(passage.best.name))


def _share_unread(passage: Passage, by_itself: Reading) -> float:
    unread = [words for words in by_itself.unread if words in " ".join(passage.text.split())]
    return len(_letters("".join(unread))) / max(1, len(_letters(passage.text)))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def inquiry_of(passage: Passage, scene: Scene, budget: Budget) -> Inquiry:
    chart = Chart(mended(read_words(passage.text), scene), scene, budget)
    topics = [topic for topic in passage.topics if topic.name not in NO_INQUIRY][:_RIVALS]
    best, second = topics[:2]
    names = tuple(topic.name for topic in topics)
    is_in_doubt = second.chance > _NEARLY_AS_LIKELY * best.chance and _bar(second, scene).to_be_guessed < LIKELY
    # Two answers between them may be sure, and a wish is only ever offered, which admits the guess.
    may_pass = (is_in_doubt and best.chance + second.chance > SURE_BY_ITSELF) or offers.is_a_wish(best.name)
    needs_no_apology = may_pass and best.chance >= _bar(best, scene).to_be_guessed
    if not _may_be_guessed(passage, scene):
        names, is_in_doubt = (NOT_UNDERSTOOD,), False
    elif best.chance < _bar(best, scene).to_be_told and not needs_no_apology:
        names, is_in_doubt = (A_GUESS, *names), False
    return Inquiry(names, is_in_doubt, passage.text, passage.is_a_question, mentions_in(chart))
