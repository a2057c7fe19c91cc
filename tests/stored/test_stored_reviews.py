import json
from pathlib import Path

import pytest

from tests.support.clients import Client
from tests.support.reviews import finished_review
from tests.support.site import AT_FULL_SPEED


def test_games_of_the_first_release_are_reviewed(make_site):
    backup = Path(__file__).with_name("format-1.zip")
    contents = json.loads(backup.with_suffix(".json").read_text())
    site = make_site(**AT_FULL_SPEED)
    site.quantum("restore", "--planned", backup)
    site.serve()
    ann = Client(site.url, contents["tokens"]["ann"], "ann")
    finished = [game for game in (ann.game(each["id"]) for each in contents["games"].values()) if game["ending"]]
    assert finished
    for game in finished:
        review = finished_review(ann, game["id"])
        assert len(review["turns"]) == game["turn"] + 1
        assert sum(any(turn["luck"]) for turn in review["turns"]) > game["turn"] / 2
        assert sum(seat["initial"] + seat["luck"] + seat["skill"] for seat in review["seats"]) == pytest.approx(1)
