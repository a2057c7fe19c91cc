import pytest

from games.services.competitions.match_games import run_competitions
from tests.support.competitions import game_between, games_of, names_in, start_competition, table_of


class Club:
    """Ann organises, and does not play. The others are seeded in the order of the alphabet."""

    def __init__(self, add_player):
        self.add_player, self.players = add_player, {}
        self.ann = self["ann"]

    def __getitem__(self, name):
        if name not in self.players:
            self.players[name] = self.add_player(name)
        return self.players[name]

    def start(self, names, **options):
        self.id = start_competition(self.ann, [self[name] for name in names.split()], **options)
        self.path = f"/competitions/{self.id}"
        return self.id

    def view(self, name="ann"):
        return self[name].ok("GET", self.path)

    def table(self, *fields):
        return table_of(self.ann, self.id, *fields)

    def games(self, status="playing"):
        return games_of(self.ann, self.id, status)

    def pairs(self):
        return sorted(" ".join(sorted(names_in(game))) for game in self.games())

    def game_of(self, names):
        return game_between(self.ann, self.id, *names.split())

    def beat(self, winner, loser):
        game_id = self.game_of(f"{winner} {loser}")
        self[loser].ok("POST", f"/games/{game_id}/resignation")
        run_competitions()
        return game_id

    def play_out(self, strongest=min):
        """By default, whoever is first in the alphabet wins."""
        while games := self.games():
            for game in games:
                playing = [seat["name"] for seat in game["seats"] if seat["status"] == "taken"]
                for name in set(playing) - {strongest(playing)}:
                    self[name].ok("POST", f"/games/{game['id']}/resignation")
            run_competitions()

    def do(self, what, body=None, by="ann"):
        return self[by].ok("POST", f"{self.path}/{what}", body)

    def refusal(self, what, body=None, by="ann"):
        problem = self[by].request("POST", f"{self.path}/{what}", json=body).json()
        return problem["code"], problem["detail"]

    def log(self):
        return [each["text"] for each in self.ann.ok("GET", f"{self.path}/incidents")["results"]][::-1]


@pytest.fixture
def club(add_player):
    return Club(add_player)
