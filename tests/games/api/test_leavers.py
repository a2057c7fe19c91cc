"""What someone who has left a game is shown, and what their substitute is not credited with."""

from games.mail.writing.game_list import game_line
from games.models import Game
from games.services.upkeep import moderation
from tests.support.staging import account_of, red_to_act


def departure(player, game_id):
    (brief,) = player.ok("GET", f"/game-summaries?ids={game_id}")["results"]
    assert brief.get("you_left") == player.game(game_id).get("you_left")
    is_told_by_mail = "You have left" in str(game_line(Game.objects.get(pk=game_id), account_of(player)))
    assert is_told_by_mail == ("you_left" in brief)
    return brief.get("you_left")


def test_a_game_says_how_its_viewer_left_it_however_often_the_seat_changes_hands(ann, bob, cat, dan):
    game_id = red_to_act(ann, bob, cat, green={"ships": "A3@a9"})
    cat.ok("POST", f"/games/{game_id}/resignation")
    assert [departure(player, game_id) for player in (bob, cat)] == [None, "resigned"]
    for substitute in ("cadet", account_of(dan)):
        moderation.replace_seat(game_id=game_id, color="green", by=substitute)
        assert departure(cat, game_id) == "replaced"
    assert departure(dan, game_id) is None


def test_someone_who_made_a_game_for_others_has_not_left_it(ann, bob, cat):
    game_id = ann.ok("POST", "/games", {"map": "alpha-sector", "invite": ["bob", "cat"], "play": False})["id"]
    for player in (bob, cat):
        player.ok("POST", f"/games/{game_id}/seats")
    assert departure(ann, game_id) is None


def test_a_substitutes_last_move_does_not_hold_the_leavers(ann, bob, cat):
    game_id = red_to_act(ann, bob)
    ann.play(game_id, "research")
    moderation.replace_seat(game_id=game_id, color="red", by=account_of(cat))
    (brief,) = bob.ok("GET", "/game-summaries")["results"]
    (told,) = brief["last_move"]["story"]
    assert (told.startswith("cat"), "research" in told) == (True, False)
