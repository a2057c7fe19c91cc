"""docs/dice.md is the specification: its recipe gives its vectors, and the server's dice agree with both."""

import hmac
import json
import re
from collections import Counter
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from rules.cards import COPIES
from rules.fair_dice import FairDice, below, commitment, dice_key

PAGE = (Path(__file__).parents[2] / "docs/dice.md").read_text(encoding="utf-8")
BLOCKS = dict(re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL))
VECTORS = json.loads(BLOCKS["json"])


@pytest.fixture(scope="module")
def recipe():
    names = {}
    exec(BLOCKS["python"], names)
    return SimpleNamespace(**names)


@pytest.mark.parametrize("vector", VECTORS)
def test_the_pages_recipe_alone_gives_its_vectors(recipe, vector):
    key = recipe.key_of(vector["seed"], vector["entropy"])
    assert (recipe.sha256(vector["seed"].encode()).hex(), key.hex()) == (vector["seed_hash"], vector["key"])
    assert {number: recipe.roll(key, number) for number in vector["rolls"]} == vector["rolls"]
    assert {number: recipe.draw(key, number, vector["deck"]) for number in vector["draws"]} == vector["draws"]
    assert hmac.digest(key, f"roll:{list(vector['rolls'])[-1]}:0".encode(), "sha256")[0] >= 252


@pytest.mark.parametrize("vector", VECTORS)
def test_the_servers_dice_follow_the_recipe(recipe, vector):
    key, random = dice_key(vector["seed"], vector["entropy"]), Random(1)
    assert (commitment(vector["seed"]), key.hex()) == (vector["seed_hash"], vector["key"])
    dice = FairDice(key)
    for number in range(300):
        deck = random.sample(list(COPIES), random.randint(1, 31))
        assert (dice.roll(), dice.draw(deck)) == (recipe.roll(key, number), recipe.draw(key, number, deck))
    resumed = FairDice(key, rolls=300, draws=300)
    assert [(resumed.roll(), resumed.draw(deck)) for _ in range(9)] == [
        (dice.roll(), dice.draw(deck)) for _ in range(9)
    ]


def test_each_seats_entropy_counts_in_its_own_place():
    entropies = [["", ""], ["", "", ""], ["ab", ""], ["a", "b"], ["b", "a"], ["", "ab"]]
    assert len({dice_key("0" * 64, entropy) for entropy in entropies}) == len(entropies)


def test_there_is_no_modulo_bias():
    # Below 171, a plain modulo would put two thirds of the numbers under 85.
    low = Counter(below(b"key", str(label), 171) < 85 for label in range(4000))
    assert 1850 < low[True] < 2150
