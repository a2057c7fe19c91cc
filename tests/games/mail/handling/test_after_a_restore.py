from datetime import timedelta

import pytest
from django.utils import timezone

from games.mail.receiving.store import store
from games.models import Confirmation, InboundMail, Mail
from games.services.upkeep.backups.writing import write_backup
from tests.games.mail.days import Days
from tests.games.mail.post import NOT_PLAYED, PLAYED, headline, reply, reply_address, text
from tests.support.games import play_on, start_game
from tests.support.restores import go_back_to
from tests.support.staging import timeouts_of


@pytest.fixture
def lost_mail(clock, post, ann, bob, tmp_path):
    """The game, and ann's turn mail from after the backup, once that backup is restored."""
    game_id = start_game(ann, bob)
    post.collect()
    write_backup(tmp_path / "backup.zip")
    play_on(game_id, ann, bob, until=lambda game: game["turn"] > 0 and game["waiting"]["player"] == "red")
    mail = post.latest(ann.email)
    clock.shift(timedelta(hours=1))
    go_back_to(tmp_path / "backup.zip")
    return game_id, mail


def test_orders_for_a_lost_position_are_not_even_offered_for_confirmation(post, ann, lost_mail):
    game_id, mail = lost_mail
    version = ann.game(game_id)["version"]
    answer = post.ask(mail, "keep")
    assert headline(answer) == NOT_PLAYED
    assert "restored from a backup" in text(answer)
    post.ask(answer, "confirm")
    assert ann.game(game_id)["version"] == version
    assert headline(post.ask(answer, "keep")).startswith(PLAYED)


def test_a_mailbox_that_is_read_again_brings_no_flood_of_answers(post, lost_mail):
    post.collect()
    message, earlier = reply(lost_mail[1], "keep"), timezone.now() - timedelta(minutes=30)
    store(message.as_bytes(), sender=None, recipient=reply_address(lost_mail[1]), received_at=earlier)
    assert post.collect() == []
    assert "before the server was restored" in InboundMail.objects.get().fate


def test_a_player_with_mail_off_still_hears_of_the_restore_and_of_their_move(post, ann, bob, tmp_path):
    ann.ok("PATCH", "/me", {"mail": "none"})
    ann.ok("POST", "/me/webhooks", {"url": "https://discord.com/api/webhooks/1/password"})
    game_id = start_game(ann, bob)
    write_backup(tmp_path / "backup.zip")
    go_back_to(tmp_path / "backup.zip")
    (notice,) = [each for each in post.collect() if each["To"] == ann.email]
    assert all(words in text(notice) for words in (game_id, 'The API token "tests"', "A webhook at discord.com"))
    assert "password" not in text(notice)


def test_with_mail_off_the_clock_is_held_until_word_of_the_restore_goes(clock, post, ann, bob, tmp_path):
    ann.ok("PATCH", "/me", {"mail": "none"})
    start_game(ann, bob, on_timeout="forfeit")
    write_backup(tmp_path / "backup.zip")
    go_back_to(tmp_path / "backup.zip")
    days = Days(clock, post)
    post.sink.stop()
    days.go_by(timedelta(days=1), days=5)
    post.sink.start()
    days.go_by(timedelta(days=1), days=3)
    assert timeouts_of(ann) == []
    days.go_by(timedelta(days=1), days=2)
    assert timeouts_of(ann) == [("red", "forfeit")]


def test_the_last_mail_gives_every_seed(post, ann, lost_mail):
    ann.ok("POST", f"/games/{lost_mail[0]}/resignation")
    game, last = ann.game(lost_mail[0]), post.collect()[-1]
    written = "".join(text(last).split())
    assert game["seed"] in written
    assert game["new_seeds"][0]["seed"] in written


def test_a_question_that_was_open_at_the_backup_is_closed(clock, post, ann, turn, tmp_path):
    post.ask(turn, "resign")
    Confirmation.objects.update(ask_again_at=timezone.now() + timedelta(hours=1))
    write_backup(tmp_path / "backup.zip")
    clock.shift(timedelta(hours=2))
    go_back_to(tmp_path / "backup.zip")
    Days(clock, post).work()
    assert Mail.objects.exclude(confirmation=None).count() == 1
    assert not Confirmation.objects.get().is_open_at(timezone.now())


def test_the_restore_has_its_place_in_the_games_history(post, ann, bob, lost_mail):
    game_id, _ = lost_mail
    play_on(game_id, ann, bob, until=lambda game: game["turn"] > 0)
    (turn,) = [mail for mail in post.collect() if game_id in mail["Subject"]]
    history = text(post.ask(turn, "history"))
    places = [history.index(words) for words in ("rolled", "the game went on with new dice", "began a turn")]
    assert places == sorted(places)
