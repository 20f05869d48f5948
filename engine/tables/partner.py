"""What a player's matches say of them: the partner's level, and whom they have beaten."""

from msgspec import UNSET

from ..bots.partner import PARTNER, Form
from ..store.player_store import Entry, PlayerStore
from ..variants import VARIANTS, variant_of
from .sitting import PERSON, Sitting


def levels(store: PlayerStore, variant: str) -> list[float]:
    """The partner's level, 0 to 1, in each finished match that counts, oldest first; then its level in the next."""
    form, played = Form(), []
    for entry, setting in store.settings(variant, f"*{PARTNER}*"):
        person, own = (
            [score for name, score in zip(entry.players, entry.scores, strict=True) if name == kind]
            for kind in (PERSON, PARTNER)
        )
        if own:
            played.append(form.level if setting.seats.level is UNSET else setting.seats.level)
            form = form.after(person, own, VARIANTS[variant].game.high_wins)
    return [*played, form.level]


def with_level(store: PlayerStore, sitting: Sitting) -> Sitting:
    """A match that comes to a player's table. Any partner in it keeps this level to the end."""
    if PARTNER not in sitting.seats.players or sitting.seats.level is not UNSET:
        return sitting
    return sitting.change(level=levels(store, variant_of(sitting.match.game).name)[-1])


def _shared_well(store: PlayerStore, like: Entry) -> bool:
    """Whether a result of this kind was ever a shared win ahead of others, or a draw that is the best there is."""
    return like.result == "shared" and any(
        len(set(entry.scores)) > 1 or setting.seats.draw_is_best(setting.game)
        for entry, setting in store.settings(like.variant, " ".join(like.players), "shared")
    )


def beaten(store: PlayerStore, variant: str) -> tuple[str, ...]:
    """The named opponents against whom the player has won, or drawn where that is the best there is."""
    names: set[str] = set()
    for entry, _ in store.results():
        if entry.variant == variant and (entry.result == "won" or _shared_well(store, entry)):
            names.update(entry.players)
    return tuple(name for name in VARIANTS[variant].ladder if name in names)
