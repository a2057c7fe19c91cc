"""Words with no order in them, and how they reach the table."""

import pytest

from games.models import Game, Message
from tests.games.mail.post import PLAYED, headline, text

CHAT = "Lovely weather here. How is the new job going?"
NOT_SENT = 'These words were not passed on. To send them, put them after "say:" in your next reply.'


def said():
    return list(Message.objects.order_by("pk").values_list("text", flat=True))


@pytest.fixture
def always(ann):
    ann.ok("PATCH", "/me", {"passes_chat": True})


@pytest.mark.parametrize("answer", ["say", "yes", "always"])
def test_chat_is_offered_to_the_table(post, turn, ann, answer):
    offer = post.ask(turn, CHAT)
    assert (said(), "always" in text(offer)) == ([], True)
    post.ask(offer, answer)
    assert (said(), ann.ok("GET", "/me")["passes_chat"]) == ([CHAT], answer == "always")


def test_always_also_plays_the_orders_that_were_asked_about(post, turn, ann):
    receipt = post.ask(post.ask(turn, f"{CHAT}\n\nResearch and end my turn."), "always")
    assert (headline(receipt), said()) == (PLAYED, [CHAT])
    assert ann.ok("GET", "/me")["passes_chat"]


def test_always_beside_new_orders_passes_on_the_words_that_were_offered(post, turn):
    receipt = post.ask(post.ask(turn, CHAT), "always\nResearch and end my turn.")
    assert (headline(receipt), said()) == (PLAYED, [CHAT])


@pytest.mark.parametrize("words", ["chat on", "chat on\nResearch and end my turn."])
def test_turning_chat_on_passes_no_earlier_question_on(post, turn, ann, words):
    post.ask(post.ask(turn, "Can my 3 attack d3?"), words)
    assert (said(), ann.ok("GET", "/me")["passes_chat"]) == ([], True)


def test_always_may_come_with_its_reason(post, turn):
    question = post.ask(turn, f"{CHAT}\n\nResearch and end my turn.")
    assert headline(post.ask(question, "Always, please. I do tend to chatter.")) == PLAYED


def test_chat_beside_a_wish_to_see_something_is_offered_whole(post, turn):
    post.ask(post.ask(turn, "Well played, Bob! Biscuits on Saturday.\nCan I see the board?"), "say")
    assert said() == ["Well played, Bob! Biscuits on Saturday."]


@pytest.mark.parametrize("line", ["say good luck, then end my turn", "say hi and pause the game"])
def test_an_order_or_a_command_at_the_end_of_talk_is_asked_about(post, turn, line):
    assert (headline(post.ask(turn, f"Research\n{line}")), said()) == ("Play these orders?", [])


def test_a_supposition_is_answered_and_not_passed_on(post, turn):
    answer = post.ask(turn, "Say I send a move and regret it. Can I take it back?")
    assert (said(), "undo" in text(answer)) == ([], True)


def test_after_always_a_paragraph_of_chat_costs_no_question(post, turn, always):
    assert headline(post.ask(turn, CHAT)) == "It is passed on"
    receipt = post.ask(turn, "Hi Bob,\n\nResearch and end my turn.\n\nGive my love to your mum!\n\nAnn")
    assert (headline(receipt), said()) == (PLAYED, [CHAT, "Give my love to your mum!"])


def test_after_always_whole_sentences_of_chat_may_share_a_line_with_orders(post, turn, always):
    receipt = post.ask(turn, "Lovely weather here. Research and end my turn. Give my love to your mum!")
    assert (headline(receipt), said()) == (PLAYED, ["Lovely weather here.\nGive my love to your mum!"])


@pytest.mark.parametrize("between", ["\n\n", " "])
@pytest.mark.parametrize(
    "words",
    [
        "Next turn I am going to attack him.",
        "Just kidding!",
        "Don't send that yet, I need to think.",
        "On second thoughts, no.",
        "I have my eye on e5.",
        "Ann Lee\nHead of Sales, Acme\n020 7946 0000",
    ],
)
def test_a_plan_a_doubt_or_a_signature_is_still_asked_about(post, turn, game, always, words, between):
    version = Game.objects.get(pk=game).version
    post.ask(turn, f"Research and end my turn.{between}{words}")
    assert (said(), Game.objects.get(pk=game).version) == ([], version)


@pytest.mark.parametrize(
    "words",
    [
        "I must dash, I've scones in the oven.",
        "Bob, what is scone? Is it like melon pan?",
        "Bob, I'm checking down the back of the seats for ice cream money as we speak.",
    ],
)
def test_after_always_a_remark_or_a_question_to_a_player_costs_no_question(post, turn, always, words):
    receipt = post.ask(turn, f"Research and end my turn.\n\n{words}")
    assert (headline(receipt), said()) == (PLAYED, [words])


@pytest.mark.parametrize("words", ["Research. Ditto. End.", "Hit the books. End turn.", "2. No way!"])
def test_after_always_words_that_may_bear_on_bare_orders_are_asked_about(post, turn, game, always, words):
    version = Game.objects.get(pk=game).version
    post.ask(turn, words)
    assert Game.objects.get(pk=game).version == version


@pytest.mark.parametrize(
    "words", ["I eat my words.", "I must sleep one night over it.", "Between you and me I think he is a bit lonely."]
)
def test_after_always_an_indirect_doubt_or_a_confidence_is_asked_about(post, turn, game, always, words):
    version = Game.objects.get(pk=game).version
    post.ask(turn, f"Research and end my turn.\n\n{words}")
    assert (said(), Game.objects.get(pk=game).version) == ([], version)


def test_after_always_an_aside_to_the_server_costs_no_question_and_is_not_passed_on(post, turn, always):
    receipt = post.ask(turn, "Research and end my turn. Thanks for your patience with me, computer.")
    assert (headline(receipt), said()) == (PLAYED, [])
    assert 'no "say:" before it: Thanks for your patience with me, computer.' in text(receipt)


def test_a_plea_for_secrecy_is_not_offered_to_the_table(post, turn):
    question = post.ask(turn, f"Research and end my turn.\n\nDon't you dare tell Bob about my ex!\n\n{CHAT}")
    post.ask(question, "say")
    assert said() == [CHAT]


def test_talk_that_waits_with_orders_can_be_taken_back(post, turn):
    again = post.ask(post.ask(turn, "Reserch twice\nsay: Poor cat!"), "Good grief, don't send him that bit!")
    assert f"{NOT_SENT} Poor cat!" in text(again)
    assert (headline(post.ask(again, "yes")).startswith(PLAYED), said()) == (True, [])


def test_an_unclear_answer_leaves_the_same_words_on_offer(post, turn):
    again = post.ask(post.ask(turn, CHAT), "Yes, pass it on! I thought I told you always.")
    assert said() == []
    post.ask(again, "say")
    assert said() == [CHAT]


def test_any_square_that_a_question_names_is_enough_though_a_remark_was_not_understood(post, staged, ann):
    staged(red={"ships": "A6@c2"}, blue={"ships": "A5@d4"})
    question = post.ask(post.latest(ann.email), "A attack d4!! revenge")
    unlisted = next(each for each in ("c4", "d3", "d5", "e4") if f"from {each}" not in text(question))
    assert f"Orders played: attack A d4 from {unlisted}" in text(post.ask(question, unlisted))


@pytest.mark.parametrize("words", ["yes, don't pass that on", "Yes. Don't tell Bob.", "yes, just the orders"])
def test_a_yes_may_leave_out_the_talk_that_waited(post, turn, words):
    receipt = post.ask(post.ask(turn, "Reserch twice\nsay: Poor cat!"), words)
    assert (headline(receipt).startswith(PLAYED), said()) == (True, [])


def test_say_it_to_bob_passes_on_what_was_offered(post, turn):
    post.ask(post.ask(turn, f"Research twice.\n\n{CHAT}"), "say it to Bob")
    assert said() == [CHAT]


def test_say_may_follow_and(post, turn):
    post.ask(turn, "Research and end my turn. And say Good luck, Bob!")
    assert said() == ["Good luck, Bob!"]


def test_a_question_that_opens_with_say_is_answered(post, turn):
    assert (headline(post.ask(turn, "Say, what is research for?")), said()) == ("What is research for?", [])


def test_after_always_what_may_be_a_choice_is_not_passed_on(post, turn, always):
    post.ask(turn, "2번")
    assert said() == []


@pytest.mark.parametrize(("orders", "answer"), [("Move A", "c3"), ("Research, I suppose.", "Yes, and end")])
def test_talk_that_waits_with_orders_goes_when_they_are_completed(post, turn, orders, answer):
    post.ask(post.ask(turn, f"{orders}\nsay: Good luck!"), answer)
    assert said() == ["Good luck!"]


def test_the_one_thing_that_was_missing_is_enough_though_a_remark_was_not_understood(post, turn):
    question = post.ask(turn, "A attack d3!! revenge")
    assert "Orders played: attack A d3 from c3" in text(post.ask(question, "c3"))


def test_always_is_offered_only_where_it_would_play_the_orders(post, turn):
    question = post.ask(turn, f"{CHAT}\n\nResearch and end my turn. Show me the cards.")
    assert (headline(question), "always" in text(question)) == ("Play these orders?", False)


def test_a_question_for_the_server_is_answered_and_not_passed_on(post, turn, always):
    assert "Your deadline is" in text(post.ask(turn, "How long do I have?"))
    assert said() == []


def test_chat_off_goes_back_to_asking(post, turn, always):
    post.ask(turn, "chat off")
    post.ask(turn, CHAT)
    assert said() == []


@pytest.mark.parametrize(
    "words",
    ["say to Bob: let's gang up", "say Bob: let's gang up", "say to blue let's gang up", "end\nsay @Bob truce?"],
)
def test_talk_for_one_player_is_asked_about_first(post, turn, words):
    question = post.ask(turn, words)
    assert (said(), "everyone in the game would read this" in text(question)) == ([], True)
    post.ask(question, "yes")
    assert len(said()) == 1


@pytest.mark.parametrize("words", ["Note: Bob, you owe me a pint", "Note to self: never trust a scout"])
def test_a_note_that_may_be_talk_is_asked_about(post, turn, words):
    assert "Nothing changes unless you say yes" in text(post.ask(turn, words))


def test_scraps_of_orders_are_not_passed_on(post, turn):
    words = (
        "Right, I think I have it. Nudge the little frigate to a2, and do a bit of research.\n\nSo glad about your mum!"
    )
    question = post.ask(turn, words)
    post.ask(question, "say")
    assert said() == ["Right, I think I have it.\nSo glad about your mum!"]
    assert "would read: Right, I think I have it. So glad about your mum!" in text(question)


def test_a_remark_with_one_word_of_an_order_is_passed_on_whole(post, turn):
    remark = "Just finished the night shift and my poor feet are aching."
    post.ask(post.ask(turn, f"Research three times and end.\n\n{remark}"), "say")
    assert said() == [remark]


def test_after_always_a_courtesy_to_a_player_reaches_them(post, turn, always):
    post.ask(turn, "Hi Bob,\n\nresearch\n\nSorry Bob, nothing personal!\n\nThanks,\nAnn")
    assert said() == ["Sorry Bob, nothing personal!"]


def test_after_always_chat_waits_with_orders_that_are_asked_about(post, turn, always):
    question = post.ask(turn, f"Reserch and end.\n\n{CHAT}")
    assert said() == []
    post.ask(question, "yes")
    assert said() == [CHAT]


@pytest.mark.parametrize("answer", ["Say, please.", "say it", "Pass it on, thanks", "Always, please!\n\nLovely idea."])
def test_a_polite_answer_to_the_offer_is_not_itself_passed_on(post, turn, answer):
    receipt = post.ask(post.ask(turn, f"{CHAT}\n\nResearch and end my turn."), answer)
    assert (headline(receipt), said()[0].split("\n")[0]) == (PLAYED, CHAT)


@pytest.mark.parametrize("words", ["say Back in a minute", "Always. Though my scout worries me."])
def test_orders_still_wait_after_an_answer_that_is_no_yes(post, turn, words):
    again = post.ask(post.ask(turn, f"{CHAT}\n\nResearch and end my turn."), words)
    assert headline(again) == "Nothing has been done yet"
    assert "research; end" in text(post.ask(again, "Yes, exactly right!"))


def test_chat_that_is_passed_on_does_not_hide_what_else_became_of_a_mail(post, turn, always):
    assert headline(post.ask(turn, f"Frobnicate the zorp near e5.\n\n{CHAT}")) == "Nothing was played or passed on"
    assert headline(post.ask(turn, f"What is research for?\n\n{CHAT}")) == "What is research for?"


def test_a_question_about_orders_always_gives_its_cause(post, turn):
    assert "unusual" in text(post.ask(turn, "i like research"))


@pytest.mark.parametrize(
    "words",
    [
        "Say, is that safe?",
        "Say it in French",
        "say again please",
        "say what?",
        "Say I move A to c3, what happens?",
        "Say I do this:\nresearch\nend",
        "research. And say which card is best",
        "research\nand say it back to me first",
        "research\nsay, how are you?",
        "research\nSay if that is not allowed",
        "say good luck. Move A to c3 and end.",
        "say sorry, but don't mention the hospital",
        "say good luck\nAnn Lee\n07700 900123",
        "Note for next turn:\nresearch",
        "research\n\nNote: don't play this yet.",
        "research\n\nGimme a sec.",
        "Move B to a2. Note: A stays. Research twice, end.",
        "Say hi to Bob. Research twice. End.",
        "~~move A c3~~\nresearch",
    ],
)
def test_say_and_note_as_plain_english_play_nothing_and_tell_nobody(post, turn, game, words):
    version = Game.objects.get(pk=game).version
    post.ask(turn, words)
    assert (said(), Game.objects.get(pk=game).version) == ([], version)


def test_a_colon_after_say_passes_any_words_on(post, turn):
    post.ask(turn, "say: If I were you I would watch e5")
    assert said() == ["If I were you I would watch e5"]


def test_talk_may_begin_with_a_word_that_would_make_plain_english_of_say(post, turn):
    post.ask(turn, "research\n\nsay Nothing personal!")
    assert said() == ["Nothing personal!"]


def test_talk_beside_an_unclear_yes_is_not_lost_in_silence(post, turn):
    again = post.ask(post.ask(turn, "Reserch twice"), "yes\nsay to Bob: good luck")
    assert (said(), "everyone in the game would read this" in text(again)) == ([], True)
    post.ask(again, "yes")
    assert said() == ["to Bob: good luck"]


def test_talk_that_waited_with_replaced_orders_is_not_lost_in_silence(post, turn):
    receipt = post.ask(post.ask(turn, "Reserch twice\nsay: Poor cat!"), "research")
    assert said() == []
    assert f"{NOT_SENT} Poor cat!" in text(receipt)


def test_talk_goes_on_waiting_when_orders_are_written_anew_and_asked_about(post, turn):
    question = post.ask(post.ask(turn, "Reserch twice\nsay: Poor cat!"), "Reserch once")
    assert (said(), "Poor cat!" in text(question), NOT_SENT in text(question)) == ([], True, False)
    post.ask(question, "yes\nsay: Poor cat!")
    assert said() == ["Poor cat!"]


@pytest.mark.parametrize("mails", [["Reserch twice\nsay: Poor cat!", "no"], ["move A h9\nsay: Poor cat!"]])
def test_talk_that_does_not_go_is_shown_to_its_sender(post, turn, mails):
    answer = turn
    for words in mails:
        answer = post.ask(answer, words)
    assert (said(), f"{NOT_SENT} Poor cat!" in text(answer)) == ([], True)


def test_say_beside_new_orders_passes_on_the_words_that_were_offered(post, turn):
    receipt = post.ask(post.ask(turn, CHAT), "say\n1")
    assert (headline(receipt).startswith(PLAYED), said()) == (True, [CHAT])


def test_say_beside_orders_that_are_asked_about_waits_with_them(post, turn):
    question = post.ask(post.ask(turn, CHAT), "say\nResearch and end my turn.")
    assert (said(), CHAT in text(question)) == ([], True)
    post.ask(question, "yes")
    assert said() == [CHAT]


def test_chat_off_holds_for_its_own_mail(post, turn, always):
    post.ask(turn, f"{CHAT}\n\nchat off\n\nResearch and end my turn.")
    assert said() == []


def test_talk_beside_a_no_is_not_lost_in_silence(post, turn):
    answer = post.ask(post.ask(turn, "Reserch twice"), "no\nsay: Good luck!")
    assert (said(), f"{NOT_SENT} Good luck!" in text(answer)) == ([], True)


@pytest.mark.parametrize(
    "second_thought", ["don't send that", "No wait, don't say that", "Actually, scrap the above.", "no"]
)
@pytest.mark.parametrize("talk", ["say you stink", "say: you stink"])
def test_talk_that_its_own_mail_may_take_back_is_asked_about(post, turn, talk, second_thought):
    question = post.ask(turn, f"{talk}\n\n{second_thought}")
    assert ("might take that back" in text(question), said()) == (True, [])
    post.ask(question, "yes")
    assert said() == ["you stink"]
