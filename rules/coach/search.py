"""The marshal's search, with the sure cubes put into its tree wherever it looks for a win."""

from rules.bots.quick_search import QuickSearch
from rules.bots.search import Node, back_up
from rules.coach.sure_cubes import sure_cubes
from rules.names import Color
from rules.orders import Order


class CoachSearch(QuickSearch):
    def __init__(self, color: Color) -> None:
        super().__init__(color, replies=True)
        self._surveyed: set[Node] = set()

    def _try_to_win(self, node: Node, plays: int) -> None:
        if node not in self._surveyed and node.position.turn == self.color:
            self._surveyed.add(node)
            for line in sure_cubes(node.position):
                self._wins.follow(node.position, line, plays)
                self._add_line(node, line)
        super()._try_to_win(node, plays)

    def _add_line(self, node: Node, line: tuple[Order, ...]) -> None:
        if line:
            branch = self.branch_for(node, line[0])
            for _, result in branch.results:
                self._add_line(result, line[1:])
            branch.update()
            back_up(node)
