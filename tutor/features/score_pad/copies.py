"""Two copies of one game: the one that is kept, and one from an old page, a second tab, a friend or a file."""

from dataclasses import replace
from hashlib import sha256

from tutor.features.score_pad.link import pad_query
from tutor.features.score_pad.pad import NOTHING_YET, Pad

_SHARED_ID_LENGTH = 8


def id_start(game: Pad) -> str:
    """How the ids of this game and of all its separate copies start. static/score-games.js cuts ids the same way."""
    return game.id[:_SHARED_ID_LENGTH]


def separate_copy(game: Pad) -> Pad:
    """The same game under an id of its own. Making it twice gives the same id."""
    return replace(game, id=id_start(game) + sha256(pad_query(game).encode()).hexdigest()[:8])


def has_entries_of(game: Pad, other: Pad) -> bool:
    return game.entries[: len(other.entries)] == other.entries


def holds_all_of(game: Pad, other: Pad) -> bool:
    """Whether `other` is this game, now or at an earlier point."""
    if game.setup != other.setup or not has_entries_of(game, other):
        return False
    return len(game.hands) > len(other.hands) or other.in_play in (NOTHING_YET, game.in_play)


def copy_to_write_on(seen: Pad, kept: Pad | None, place: int) -> Pad | None:
    """The copy on which to write the entry that a page showed at `place`. None if either would lose something."""
    if kept is None:
        return seen
    if kept.setup == seen.setup and has_entries_of(seen, kept):
        is_same_hand = len(kept.hands) == len(seen.hands) and kept.in_play != NOTHING_YET
        in_play = kept.in_play if is_same_hand else seen.in_play
        return replace(seen, in_play=in_play, removed=max(seen.removed, kept.hands_ever_written - len(seen.hands)))
    is_correction = place < seen.next_place and kept.rules == seen.rules
    return kept if is_correction and kept.entries[:place] == seen.entries[:place] else None


def fuller_copy(seen: Pad, kept: Pad | None) -> Pad:
    """The copy whose entries go with new names or rules: the kept one, unless the page only adds to it."""
    return seen if kept is None or (seen.entries != kept.entries and has_entries_of(seen, kept)) else kept


def merged(incoming: Pad, kept: list[Pad]) -> Pad | None:
    """What to keep of a game from a file: nothing if it is already here, and a separate copy if it disagrees."""
    by_id = {game.id: game for game in kept if id_start(game) == id_start(incoming)}
    if any(holds_all_of(game, incoming) for game in by_id.values()):
        return None
    while (own := by_id.pop(incoming.id, None)) and not holds_all_of(incoming, own):
        incoming = separate_copy(incoming)
    return incoming
