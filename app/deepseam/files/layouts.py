"""Loading a game's components."""

from __future__ import annotations

from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from deepseam.files.reading import Document, FileError, Kind, entry, naming, read_document, with_entry
from deepseam.files.shaping import fold, shape, shown, suggestion
from deepseam.files.writing import write_atomically
from deepseam.folders import home, shipped
from deepseam.rules.core import Layout, LayoutError
from deepseam.rules.registry import GAMES, folder_of, game_type

LAYOUT = Kind("layout")


def standard_path(game_id: str) -> Path:
    return shipped("layouts") / folder_of(game_id) / "standard.toml"


@cache
def standard_layout(game_id: str) -> Layout:
    return load_layout(standard_path(game_id), game_id)


def load_layout(path: Path, game_id: str | None = None) -> Layout:
    """The checked components in a file, which must be those of `game_id` if that is given."""
    with naming(path, LayoutError):
        return layout_from(read_document(path), game_id)


def layout_from(document: Document, game_id: str | None) -> Layout:
    document = LAYOUT.current(document)
    named = known_game(entry(document, "game"))
    if game_id not in (None, named):
        raise LayoutError(f"game: these are the components of {named}, not of {game_id}. Pick another layout.")
    layout = shape(with_entry(document, "game", named), game_type(named).layout_type)
    layout.check()
    return layout


def known_game(typed: Any) -> str:
    """The id of the game that a file or a command names."""
    if typed is None:
        raise FileError(f"the key 'game' is missing. Add it, naming one of: {', '.join(GAMES)}.")
    if not isinstance(typed, str) or fold(typed) not in GAMES:
        raise FileError(f"there is no game called {shown(typed)}. {suggestion(str(typed), GAMES)}")
    return fold(typed)


def user_folder(game_id: str) -> Path:
    return home() / "layouts" / known_game(game_id)


def user_layouts(game_id: str) -> list[Path]:
    """The player's own layout files for a game, by name. They are not checked until one is loaded."""
    try:
        found = [path for path in user_folder(game_id).iterdir() if path.is_file() and not path.name.startswith(".")]
    except OSError:
        return []
    layouts = [path for path in found if path.name.lower().endswith((".toml", ".toml.txt"))]
    return sorted(layouts, key=lambda path: path.name.casefold())


def copy_standard_layout(game_id: str) -> Path:
    """A new copy of the shipped layout among the player's own, to edit. Raises OSError if it cannot be written."""
    paths = (user_folder(game_id) / f"my-layout-{number}.toml" for number in count(1))
    path = next(path for path in paths if not path.exists())
    write_atomically(path, standard_path(game_id).read_bytes())
    return path
