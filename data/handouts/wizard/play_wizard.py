"""Plays the game with your class, in the cave in cave.txt."""

from pathlib import Path

from cave import read_cave
from wizard import Wizard


def main() -> None:
    start, potions = read_cave(Path(__file__).with_name("cave.txt"))
    wizard = Wizard(start, potions)
    wizard.print_description()
    while not wizard.is_game_over():
        command = input("Type a potion, n, s, e, w or quit: ").strip()
        if command == "quit":
            return
        wizard.handle_command(command)
        wizard.print_description()
    print("You have escaped.")


if __name__ == "__main__":
    main()
