"""Reviews of finished games. They are made on request."""

import logging
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.models import Account, Game, Review
from games.models.reviews import BetterTurn, CostlyTurn, ReviewedTurn
from games.outgoing import kinds
from games.problems import Problem
from games.services import fair_share, quotas
from games.services.gameplay import history
from games.services.notifications.outbox import queue_mail
from games.services.workers import wake
from games.words import coaching, order_phrases
from rules.coach import Case
from rules.instructions import ShipIs
from rules.record import steps_that_stand
from rules.refusal import capitalized
from rules.review.choices import up_to_the_roll
from rules.review.luck import Judge
from rules.review.turns import Lapse, chances_and_luck, lapses, replayed

logger = logging.getLogger(__name__)

COSTLY_TURNS_EACH = 3
# A worker that dies leaves the review to another after this long, and loses one spell of turns at most.
LEASE = timedelta(minutes=1)
_TURNS_AT_ONCE = 8
_LONGEST_SPELL = timedelta(seconds=0.25)
_AFTER_A_FAULT = timedelta(hours=1)


def request(game: Game, *, asker: object, mail_to: Account | None = None) -> Review:
    """The game's review, begun now if need be. `mail_to` is sent it once it is made, unless it already is."""
    if game.status != "finished":
        raise Problem("game_not_finished", "A game is reviewed only once it has been played to an end.")
    if (review := Review.objects.filter(game=game).first()) and (review.is_made or not mail_to):
        return review
    with transaction.atomic():
        payer = fair_share.player_at_work() or fair_share.STRANGERS
        review, is_new = Review.objects.select_for_update().get_or_create(game=game, defaults={"payer": payer})
        if is_new:
            quotas.REVIEWS.spend(asker)
            wake("make_reviews")
        if mail_to and not review.is_made:
            review.readers.add(mail_to)
    return review


def due() -> QuerySet[Review]:
    return Review.objects.filter(due_at__lte=timezone.now())


def make_reviews() -> None:
    """A review is made a spell at a time, so a long game holds up no other."""
    for game_id in fair_share.in_turn("reviews", lambda: due().order_by("due_at").values_list("payer", "pk")):
        if review := due().filter(pk=game_id).first():
            _claim_and_go_on(review)


def _claim_and_go_on(review: Review) -> None:
    leased = Review.objects.filter(pk=review.pk, due_at=(until := timezone.now() + LEASE))
    if Review.objects.filter(pk=review.pk, due_at=review.due_at).update(due_at=until):
        try:
            _go_on_with(review)
        except Exception:
            logger.exception("Game %s could not be reviewed", review.pk)
            leased.update(due_at=timezone.now() + _AFTER_A_FAULT)
        else:
            _keep(review, leased)


def _go_on_with(review: Review) -> None:
    game, began = review.game, timezone.now()
    for _ in range(_TURNS_AT_ONCE):
        _add_turn(review, game, len(review.turns))
        if len(review.turns) > game.turn:
            review.last_chances = Judge().chances(game.require_position())
            return
        if timezone.now() - began > _LONGEST_SPELL:
            return


def _add_turn(review: Review, game: Game, number: int) -> None:
    start, log = history.turn_in_full(game, number)
    steps = [step for _, step in log]
    played, earlier = replayed(start, steps), sum(turn.orders for turn in review.turns)
    orders = sum(step.order is not None for _, step in steps_that_stand(steps))
    review.turns.append(ReviewedTurn(*chances_and_luck(start, played, is_set_up=number == 0), orders))
    for lapse in lapses(played):
        own = [each for each in review.costly_turns if each.player == lapse.player]
        if len(own) == COSTLY_TURNS_EACH:
            if lapse.cost <= own[-1].cost:
                continue
            review.costly_turns.remove(own[-1])
        review.costly_turns.append(_costly_turn(lapse, number, earlier + lapse.after, log[lapse.place][0]))
        review.costly_turns.sort(key=lambda each: -each.cost)


def _costly_turn(lapse: Lapse, turn: int, order: int, version: int) -> CostlyTurn:
    before_the_last = up_to_the_roll(lapse.position, lapse.played[:-1])[0]
    played = f"{capitalized(order_phrases.in_words(lapse.played, before_the_last))}."
    return CostlyTurn(lapse.player, turn, lapse.cost, order, version, lapse.position, played, _better_turn(lapse))


def _better_turn(lapse: Lapse) -> BetterTurn:
    """A ship's roll shows little on the board, so the turn is drawn as it goes on after the likeliest numbers."""
    turn = lapse.better
    offer = coaching.offer_of(1, turn)
    plan, drawn, dice = offer.plan, turn.opening.orders, tuple[int, ...]()
    match max(turn.cases, key=lambda case: case.odds, default=None):
        case Case(ShipIs(_, numbers), _, rest):
            plan, drawn, dice = f"{plan} (It is drawn for a {numbers[0]}.)", drawn + rest.orders, numbers[:1]
    return BetterTurn(offer.title, plan, offer.script, *up_to_the_roll(lapse.position, drawn, dice))


@transaction.atomic
def _keep(review: Review, leased: QuerySet[Review]) -> None:
    """Nothing is kept if the lease has passed to another worker."""
    progress = {field: getattr(review, field) for field in ("turns", "costly_turns", "last_chances")}
    if leased.update(due_at=None if review.last_chances else timezone.now(), **progress) and review.last_chances:
        for reader in review.readers.all():
            queue_mail(kinds.Review(), account=reader, game=review.game)
        review.readers.clear()
