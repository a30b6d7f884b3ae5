"""The file that games are exported to: a first line with its version, then the query of one link on each line."""

from dataclasses import dataclass, field

from tutor.engine.typed import InputError
from tutor.features.score_pad.copies import merged
from tutor.features.score_pad.link import fields_in, pad_query, require_room
from tutor.features.score_pad.pad import Pad
from tutor.features.score_pad.saved import game_in

FILE_NAME = "spades-games.txt"
_TITLE = "Spades Tutor games, format "
FIRST_LINE = f"{_TITLE}1"


def export_games(games: list[Pad]) -> str:
    return "".join(f"{line}\n" for line in (FIRST_LINE, *map(pad_query, games)))


@dataclass
class Imported:
    to_keep: list[Pad] = field(default_factory=list)
    outcomes: list[str] = field(default_factory=list)
    """For each game: `added`, `updated`, `separate`, `here` or `damaged`."""
    problems: list[str] = field(default_factory=list)


def _game_on(line: str) -> Pad:
    if not {"pad", "id"} <= fields_in(line).keys():
        raise InputError("It is not a game.")
    game = game_in(line)
    require_room(game)
    return game


def import_games(text: str, kept: list[Pad], lines_skipped: int = 0) -> Imported:
    """Merge a file's games with those that are kept. A long file comes in parts, each with the first line."""
    first, *lines = (line.strip() for line in text.removeprefix("\ufeff").split("\n"))
    if first.startswith(_TITLE) and first != FIRST_LINE:
        raise InputError("That file is from a newer Spades Tutor, so nothing was changed.")
    if first != FIRST_LINE:
        raise InputError("That is not a file of games, so nothing was changed.", f"Look for {FILE_NAME}.")
    imported, by_id = Imported(), {game.id: game for game in kept}
    for number, line in enumerate(lines, start=lines_skipped + 2):
        if not line:
            continue
        try:
            incoming = _game_on(line)
        except InputError as error:
            imported.outcomes.append("damaged")
            imported.problems.append(f"Line {number} was left out. {error.cause}")
            continue
        if (game := merged(incoming, list(by_id.values()))) is None:
            imported.outcomes.append("here")
            continue
        imported.outcomes.append("updated" if game.id in by_id else "added" if game is incoming else "separate")
        imported.to_keep.append(game)
        by_id[game.id] = game
    return imported
