"""Questions and wishes by mail. The answer comes first, and nothing is done without a yes."""

import pytest

from games.models import Game
from tests.games.mail.post import fresh, headline, reply, text


def opening(mail):
    return " ".join(text(mail).split()[:70])


def version_of(game):
    return Game.objects.get(pk=game).version


@pytest.fixture
def game(staged):
    return staged(
        red={"ships": "A3@d2 B4@f3 C2@-", "cubes": "b2", "cards": "eager"},
        blue={"ships": "A5@d4 B6@h7", "cubes": "h8", "research": 4},
        market="brilliant agile rational aggression expansion momentum",
    )


ANSWERS = {
    "How do I build a cube?": "add up to exactly its number",
    "What does Brilliant do?": "gain 2 research",
    "what does briliant do": "gain 2 research",
    "What is my frigate's special ability?": "become a 3 or a 5",
    "Can my 4 reach h5?": "Yes, B can reach the orbit of h5",
    "Can A get to a1?": "No, A cannot reach a1",
    "Why can't I move C?": "scrapyard",
    "Shall I attack d4?": "83%",
    "Can I attack h7 with A?": "A cannot attack h7",
    "Where can I build?": "construct on e2",
    "Can I deploy C on b1?": "Yes, you can do that",
    "Which planets still have room for me?": "e2 (needs 7; you have 3 there)",
    "Which squares could C come back on?": "Deploy it on b1, a2, c2 or b3",
    "How close is bob to winning?": "5 kills away",
    "How far can bob's scout fly?": "B is a 6 (scout) on h7, and can move to",
    "Why is option 1 the best?": "Choice 1:",
    "Who plays after me?": "the order is you, then bob",
    "How many games have I won so far?": "You have won 0 of 0",
    "If I beat the ship on d4, what does my dominance go up to?": "It would take yours from 1 to 2",
    "What does coached mean?": "suggested turns from the coach",
    "I never want to be matched with bob again": "Do you want to block bob?",
    "What time is that deadline in Sydney?": "(UTC+1",
    "When is my deadline, in Tokyo?": "JST (UTC+9)",
    "I'd love a rematch when this is over": "Once the game is over",
    "whose turn is it?": "It is your move",
    "When is my deadline?": "Your deadline is",
    "Who is winning?": "left to place",
    "How much research does Bob have?": "bob has research 4",
    "Which cards are in the market?": "Brilliant, Agile",
    "Is bob able to attack me?": "or your A on d2 with A (28% to win)",
    "Hi there, sorry to be a pain. How does combat work? Thanks, Ann": "The lower total wins",
}


def test_a_question_gets_its_answer_first_and_plays_nothing(post, turn, game):
    version = version_of(game)
    openings = {question: opening(post.ask(turn, question)) for question in ANSWERS}
    assert {question: got for question, got in openings.items() if ANSWERS[question] not in got} == {}
    assert version_of(game) == version


def test_an_attack_that_is_asked_about_is_offered(post, turn):
    answer = post.ask(turn, "Shall I attack d4 with A?")
    assert "attack A d4 from d3" in text(post.ask(answer, "yes"))


@pytest.mark.parametrize("words", ["ok thanks", "Thanks!", "no", "Interesting. What does Agile do?"])
def test_only_a_plain_yes_takes_an_offer_up(clock, post, turn, game, words):
    version = version_of(game)
    post.ask(post.ask(turn, "Shall I attack d4 with A?"), words)
    clock.shift(7200)
    assert (post.collect(), version_of(game)) == ([], version)


@pytest.mark.parametrize("orders", ["1", "research; end"])
def test_a_reply_to_an_answer_plays_as_one_to_the_turn_mail_would(post, turn, game, orders):
    version = version_of(game)
    post.ask(post.ask(turn, "What is research for?"), orders)
    assert version_of(game) == version + 1


def test_a_question_beside_orders_is_answered_and_they_are_asked_about(post, turn):
    answer = post.ask(turn, "Move A to d3 and end my turn. What does Agile do?")
    assert (headline(answer), "range is 1 greater" in opening(answer)) == ("Play these orders?", True)
    again = post.ask(answer, "What is dominance?")
    assert "infamy" in opening(again)
    assert "move A d3; end" in text(post.ask(again, "yes"))


@pytest.mark.parametrize(
    ("wish", "command", "outcome"),
    [
        ("I'm away till Monday", "vacation until Monday", "You are on vacation"),
        ("I'm off to Spain on holiday. Back on the 12th.", "vacation until the 12th", "You are on vacation"),
        ("Please call me Annie", "name Annie", "Your name is changed"),
        ("Please show times for Sydney, where I live", "timezone Australia/Sydney", "Your time zone is set"),
        ("I get too many emails, one a day is enough", "mail digest", "Your mail is set"),
    ],
)
def test_a_wish_is_offered_as_its_command(clock, post, turn, ann, wish, command, outcome):
    before = ann.ok("GET", "/me")
    question = post.ask(turn, wish)
    assert (command in opening(question), ann.ok("GET", "/me")) == (True, before)
    assert headline(post.ask(question, "yes")) == outcome


def test_thanks_for_an_answer_about_resigning_does_not_resign(post, turn, game):
    answer = post.ask(turn, "How do I resign?")
    assert "cannot be undone" in opening(answer)
    post.ask(answer, "OK, thanks")
    assert Game.objects.get(pk=game).status == "playing"


@pytest.mark.parametrize(
    "question", ["Why did I lose with 9 against 6?", "why i lost?? i have 9 he have 6", "why i lost"]
)
def test_a_fight_is_reckoned_with_its_own_dice(post, staged, ann, question):
    staged(red={"ships": "A3@d2"}, blue={"ships": "A5@d3"}, dice=[6, 1])
    receipt = post.ask(post.latest(ann.email), "attack A d3")
    answer = post.ask(receipt, question)
    assert "your A (3 + 6 = 9) attacked and lost to bob's A (5 + 1 = 6)" in opening(answer)


def test_a_ship_that_came_back_with_another_number_is_explained_beside_a_second_question(post, staged, ann, bob):
    game = staged(red={"ships": "A4@d2"}, blue={"ships": "A1@d3"}, dice=[1, 6, 3])
    ann.play(game, "end")
    bob.play(game, "attack A d2; advance; end")
    answer = text(post.ask(post.latest(ann.email), "Can I still win this turn? And why has my poor 4 turned into a 3?"))
    assert "The coach sees no likely win for you" in answer
    assert "Your A went from a 4 to a 3 as it left the map on d2: a destroyed ship is rolled again." in answer
    assert "dominance went from 1 to 2 for destroying a ship" in opening(
        post.ask(post.latest(ann.email), "How did bob's dominance get to 2?")
    )


def test_a_ship_that_was_deployed_far_from_any_cube_is_put_down_to_stealthy(post, staged, ann, bob):
    game = staged(red={"ships": "A4@d2"}, blue={"ships": "A3@- B4@-", "cubes": "h8", "cards": "stealthy"})
    ann.play(game, "end")
    bob.play(game, "deploy A b7; deploy B h7; end")
    answer = post.ask(post.latest(ann.email), "How on earth did he put his ships down by b8 when he has no cube there?")
    assert "Bob put A on b7 with the card Stealthy" in opening(answer)


def test_two_changes_are_each_explained_beside_a_yes(post, staged, ann, bob):
    game = staged(red={"ships": "A5@d2 B1@a1", "dominance": 3}, blue={"ships": "A1@d3"}, dice=[1, 6, 2])
    ann.play(game, "end")
    bob.play(game, "attack A d2; advance; end")
    question, version = post.ask(post.latest(ann.email), "reserch"), version_of(game)
    words = "Yes. But you didn't say why my ship changed from a 5 to a 2. And why did my dominance drop?"
    answer = text(post.ask(question, words))
    assert "Your A went from a 5 to a 2 as it left the map" in answer
    assert "Your dominance went from 3 to 2 for losing a ship." in answer
    assert version_of(game) == version


def test_a_lost_card_is_put_down_to_sabotage(post, staged, ann, bob):
    market = "brilliant agile rational sabotage expansion momentum"
    game = staged(red={"cards": "eager"}, blue={"research": 5}, market=market)
    ann.play(game, "end")
    bob.play(game, "research; end; take sabotage")
    turn = post.latest(ann.email)
    assert "You discarded Eager (forced by Sabotage)." in text(turn)
    answer = post.ask(turn, "Hey now, I never discarded Eager! Who did that?")
    assert "You had to discard Eager because a rival took Sabotage" in opening(answer)


def test_a_second_attack_by_one_ship_is_put_down_to_energetic(post, staged, ann, bob):
    game = staged(red={"ships": "A1@d2"}, blue={"ships": "A5@d3", "cards": "energetic"}, dice=[6, 1, 6, 1])
    ann.play(game, "end")
    bob.play(game, "attack A d2 from d3")
    bob.play(game, "attack A d2 from d3; end")
    answer = post.ask(post.latest(ann.email), "How come he could attack twice with the one ship?")
    assert "more than once in a turn with the card Energetic" in opening(answer)


def test_the_whole_way_of_a_ship_is_told(post, staged, ann, bob):
    game = staged(red={"ships": "A1@a1"}, blue={"ships": "A3@i9 B2@c4"})
    ann.play(game, "end")
    bob.play(game, "warp A B; move A b3; end")
    answer = post.ask(post.latest(ann.email), "How did his 3 get clear across the board to b3?")
    assert "went from i9 to c4 by a 3's swap" in opening(answer)


def test_the_table_talk_is_repeated_to_one_who_asks_but_not_that_of_a_muted_player(post, turn, game, ann, bob):
    question = "Did bob send me a message that I missed?"
    assert headline(post.ask(turn, question)) == "Nothing has been said yet"
    bob.ok("POST", f"/games/{game}/messages", {"text": "Tea at four?"})
    post.ask(turn, "say: Gladly")
    assert "You said: “Gladly” bob said: “Tea at four?”" in opening(post.ask(turn, question))
    post.ask(turn, "mute blue")
    assert "Tea at four" not in text(post.ask(turn, question))


def test_whether_the_square_of_an_attack_matters(post, staged, ann):
    staged(red={"ships": "A5@a1"}, blue={"ships": "A3@c3"})
    question = post.ask(post.latest(ann.email), "Attack c3 with A")
    assert "That changes no odds" in text(post.ask(question, "From c2, I suppose. Does it matter?"))


def test_who_has_joined(post, ann, bob, cat):
    made = ann.ok("POST", "/games", {"map": "random", "invite": ["bob", "cat"]})
    invitation = post.latest(cat.email)
    bob.ok("POST", f"/games/{made['id']}/seats", {})
    answer = opening(post.ask(invitation, "Who has joined so far?"))
    assert "ann (red) and bob (blue)" in answer
    assert "cat has not yet accepted" in answer


def test_an_uncoached_player_gets_no_advice_from_the_coach(post, turn, ann):
    assert headline(post.ask(turn, "What should I do? Any advice?")).startswith("The coach's choice")
    ann.ok("PATCH", "/me", {"coach": False})
    assert headline(post.ask(turn, "What should I do? Any advice?")) == "Any tips?"
    brief = post.ask(turn, "board")
    assert headline(post.ask(brief, "Why is option 1 the best?")) == "What are the numbered turns?"


def test_a_question_in_a_lesson_keeps_its_place(post, ann):
    lesson = post.answer_to(fresh(ann.email, "learn"))
    answer = post.ask(lesson, "Can ships move diagonally?")
    assert "only a 5 goes diagonally" in opening(answer)
    assert headline(post.ask(answer, "hint")) == "A hint"


def test_help_is_one_screen(post, turn):
    assert len(text(post.ask(turn, "help")).split()) < 150
    assert "vacation 10 days" in text(post.ask(turn, "help commands"))
    assert "Each number has an ability".casefold() in text(post.ask(turn, "help orders")).casefold()


def test_a_player_is_answered_long_after_four_unclear_mails_and_told_when_that_ends(post, turn, game, ann):
    ann.play(game, "end")
    headlines = [[headline(each) for each in post.send(_unclear(turn, number))] for number in range(18)]
    assert all(headlines[:15])
    assert headlines[15:] == [["No more answers to such mail for now"], [], []]
    assert "gain 2 research" in opening(post.ask(turn, "What does Brilliant do?"))


def _unclear(turn, number):
    return reply(turn, f"Zxq vrrb {number}000")


def test_a_question_that_is_not_understood_gets_no_guess(post, turn, game):
    assert headline(post.ask(turn, "what is perm?")) == "A question was not understood"


def test_one_is_told_whether_their_message_was_passed_on_and_that_it_stays(post, turn, game):
    question = "Did he get my message?"
    assert headline(post.ask(turn, question)) == "No message of yours has been passed on"
    post.ask(turn, "say: Tea at four?")
    assert "Your latest message was passed on It was “Tea at four?”" in opening(post.ask(turn, question))
    assert "does not wait for your move" in opening(post.ask(turn, "Will she get that now or only when I've moved?"))
    assert "cannot be changed or taken back" in opening(post.ask(turn, "Please delete my last message to Bob."))


@pytest.mark.parametrize("question", ["How has he won on MY go??", "Why did the game end?"])
def test_the_end_of_a_game_is_explained(post, staged, ann, bob, question):
    game = staged(red={"ships": "A1@a1"}, blue={"ships": "A3@e4 B5@e6", "cubes": "h8", "cubes_left": 1})
    ann.play(game, "end")
    bob.play(game, "construct e5")
    assert "Bob's last cube went on e5 by constructing" in opening(post.ask(post.latest(ann.email), question))


def test_one_who_asks_whether_they_have_won_is_told_whose_turn_it_is(post, turn, game, ann):
    ann.play(game, "end")
    assert "Nobody has won yet, and it is bob's turn." in opening(post.ask(turn, "i win or no? finish?"))


def test_a_market_that_seems_short_of_a_card_is_explained(post, staged, ann):
    staged(market="brilliant agile rational expansion expansion momentum")
    answer = post.ask(post.latest(ann.email), "Why are there only five cards in the market now?")
    assert "2 copies of Expansion (listed once)" in opening(answer)


FATAL = "They are Stubborn: if you lose, they place their last cube and win the game."


@pytest.mark.parametrize(
    "words", ["Shall I attack d3 with A?", "preview\nattack A d3 from d2", "attack A d3 from d2, what a fine morning"]
)
@pytest.mark.parametrize(("dominance", "is_fatal"), [(5, True), (4, False)])
def test_an_attack_that_can_lose_the_game_is_not_offered_without_a_word(post, staged, ann, words, dominance, is_fatal):
    staged(blue={"ships": "A5@d3 B6@h7", "cards": "stubborn", "cubes_left": 1, "dominance": dominance})
    told = text(post.ask(post.latest(ann.email), words))
    assert (FATAL in told, "if you lose, your ship is destroyed" in told) == (is_fatal, not is_fatal)
