"""A correct solution of the wizard exercise."""

from cave import Room

DIRECTIONS = ("n", "s", "e", "w", "north", "south", "east", "west")


class Wizard:
    def __init__(self, startloc: Room, potions: list[str]) -> None:
        self.room = startloc
        self.bag = list(potions)
        self.may_leave = False

    def is_game_over(self) -> bool:
        return self.room.monster is None

    def print_description(self) -> None:
        print(self.room.description)
        if self.room.monster:
            print("Here is a", self.room.monster.name)
        print("You carry:", ", ".join(self.bag))

    def handle_command(self, command: str) -> None:
        command = command.strip().lower()
        if self.room.monster is None:
            print("The game is over.")
        elif command in DIRECTIONS:
            self.go(command[0])
        elif command in self.bag:
            self.bag.remove(command)
            if self.room.monster.is_beaten_by(command):
                self.may_leave = True
        else:
            print("What?")

    def go(self, direction: str) -> None:
        destination = self.room.neighbor(direction)
        if destination is None:
            print("There is a wall.")
        elif not self.may_leave:
            print("The monster is in the way.")
        else:
            self.room = destination
            self.may_leave = False
