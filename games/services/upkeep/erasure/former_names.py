"""Finding the names that a deleted account once had. Only their digests were kept, so others' feeds are searched."""

from collections.abc import Iterator

from games.models import Account, NameClaim
from games.news import Invited
from games.services.accounts.display_names import LONGEST_NAME
from games.services.accounts.look_alikes import keys_of
from games.services.notifications import feed
from games.services.upkeep.erasure.places import Places
from games.services.upkeep.erasure.redaction import with_names_changed


def former_names(account: Account, places: Places) -> set[str]:
    """A name is claimed for as long after it is given up as a feed keeps its news."""
    games_made = set(account.games_made.values_list("pk", flat=True))
    texts: set[str] = set()
    inviters: set[str] = set()

    def note(text: str) -> str:
        texts.add(text)
        return text

    for reader in places.readers:
        for _, item in feed.stored_news(reader):
            with_names_changed(item, note, note)
            if isinstance(item, Invited) and item.game in games_made:
                inviters.add(item.by)
    own_keys = set(account.name_claims.values_list("key", flat=True))
    phrases = {phrase for text in texts for phrase in _phrases_in(text)}
    claimed = {phrase for phrase in phrases if keys_of(phrase) <= own_keys}
    # An account that version 0.1.0 deleted has no claim, and is named only in the invitations to its own games.
    unclaimed = {name for name in inviters if not NameClaim.objects.filter(key__in=keys_of(name)).exists()}
    return claimed | unclaimed


def _phrases_in(text: str) -> Iterator[str]:
    """Each run of words that is short enough to be a name, with and without the mark that follows it."""
    words = text.split()
    for start in range(len(words)):
        for end in range(start + 1, len(words) + 1):
            phrase = " ".join(words[start:end])
            if len(phrase) > LONGEST_NAME + 1:
                break
            yield phrase
            if phrase.endswith((".", ",")):
                yield phrase[:-1]
