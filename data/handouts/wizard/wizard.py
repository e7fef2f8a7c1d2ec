"""The wizard exercise. README.md describes the task."""

from cave import Room


class Wizard:
    def __init__(self, startloc: Room, potions: list[str]) -> None:
        """Puts the wizard in a room, with a list of the names of his potions."""
        raise NotImplementedError

    def is_game_over(self) -> bool:
        """Returns whether the wizard is outside."""
        raise NotImplementedError

    def print_description(self) -> None:
        """Prints the room, its monster and the potions that the wizard carries."""
        raise NotImplementedError

    def handle_command(self, command: str) -> None:
        """Drinks the potion with that name, or goes in the direction "n", "s", "e" or "w"."""
        raise NotImplementedError
