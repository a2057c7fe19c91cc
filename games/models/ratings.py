from django.db import models

from games.models.accounts import Account


class Rating(models.Model):
    """An OpenSkill rating. `ordinal` is the cautious figure that the leaderboard sorts by."""

    account = models.OneToOneField(Account, models.CASCADE, primary_key=True, related_name="rating")
    mu = models.FloatField()
    sigma = models.FloatField()
    ordinal = models.FloatField(db_index=True)
    games = models.PositiveIntegerField(default=0)
    discount = models.FloatField(
        default=0, help_text="By how many games' worth its short or repeated games fall short."
    )

    PROVISIONAL_GAMES = 5

    @property
    def is_provisional(self) -> bool:
        return self.games - self.discount < self.PROVISIONAL_GAMES


class RatingChange(models.Model):
    """What one game did to one rating, so that it can be taken back."""

    rating = models.ForeignKey(Rating, models.CASCADE, related_name="changes")
    game = models.ForeignKey("games.Game", models.CASCADE, related_name="rating_changes")
    mu = models.FloatField()
    sigma = models.FloatField()
    weight = models.FloatField(help_text="What the game was worth, where 1 is a whole game.")

    @property
    def ordinal(self) -> float:
        return self.mu - 3 * self.sigma
