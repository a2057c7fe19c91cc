from tests.support.games import play_on, start_game
from tests.support.staging import stage
def test_x(ann,bob):
    g=start_game(ann,bob)
    stage(g,dice=[1,6],red={"ships":"A3@c4"},blue={"ships":"A3@d4"})
    print(ann.play(g,"attack A d4\nif won: advance\nend"))
    play_on(start_game(ann,bob),ann,bob)
    for p in "turns submissions record legal board.txt board.svg board.png turns/0".split():
        assert ann.get(f"/games/{g}/{p}").status_code==200
