"""The rooms and monsters of the cave. Do not change this file: the checks use their own copy."""

from __future__ import annotations

from pathlib import Path

OPPOSITE_DIRECTIONS = {"n": "s", "s": "n", "e": "w", "w": "e"}


class Monster:
    def __init__(self, name: str, weaknesses: list[str], description: str = "") -> None:
        self.name = name
        self.description = description
        self._weaknesses = weaknesses

    def __str__(self) -> str:
        return self.name

    def is_beaten_by(self, potion: str) -> bool:
        return potion in self._weaknesses


class Room:
    """A room of the cave. A room whose monster is None is outside."""

    def __init__(self, name: str, monster: Monster | None, description: str) -> None:
        self.name = name
        self.monster = monster
        self.description = description
        self._passages: dict[str, Room] = {}

    def connect(self, direction: str, room: Room) -> None:
        """Adds a passage to a room, and the passage back."""
        self._passages[direction] = room
        room._passages[OPPOSITE_DIRECTIONS[direction]] = self

    def neighbor(self, direction: str) -> Room | None:
        """Returns the room in the direction "n", "s", "e" or "w", or None if there is none."""
        return self._passages.get(direction)

    def exits(self) -> list[str]:
        """Returns the directions in which there is a passage."""
        return [direction for direction in OPPOSITE_DIRECTIONS if direction in self._passages]


def read_cave(path: Path) -> tuple[Room, list[str]]:
    """Returns the first room and the potions of a file such as cave.txt."""
    potions: list[str] = []
    monsters: dict[str, Monster] = {}
    rooms: dict[str, Room] = {}
    section = ""
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.strip() or line.startswith("#"):
            continue
        if line in ("POTIONS", "MONSTERS", "ROOMS", "PASSAGES"):
            section = line
        elif section == "POTIONS":
            potions.append(line.split()[0])
        elif section == "MONSTERS":
            name, weaknesses, description = line.split(maxsplit=2)
            monsters[name] = Monster(name, weaknesses.split(","), description)
        elif section == "ROOMS":
            name, monster, description = line.split(maxsplit=2)
            rooms[name] = Room(name, None if monster == "-" else monsters[monster], description)
        else:
            start, direction, end = line.split()
            rooms[start].connect(direction, rooms[end])
    return next(iter(rooms.values())), potions
