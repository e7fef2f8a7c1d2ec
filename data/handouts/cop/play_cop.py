"""Lets two people play with your class, on the graph in graph.txt."""

from pathlib import Path

from game import CopRobGame

MOVE_LIMIT = 10
PLAYERS = {"C": "cop", "R": "robber"}


def main() -> None:
    text = Path(__file__).with_name("graph.txt").read_text(encoding="utf-8")
    vertices = sorted(set(text.split()))
    game = CopRobGame(MOVE_LIMIT)
    for vertex in vertices:
        game.createVertex(vertex)
    for line in text.strip().splitlines():
        game.createEdge(*line.split())

    game.display()
    for player, title in PLAYERS.items():
        while (vertex := input(f"Place the {title}: ").strip()) not in vertices:
            print("There is no such vertex.")
        game.placePlayer(player, vertex)

    player = "C"
    while game.winCheck() == "X":
        game.display()
        if game.movePlayer(player, input(f"Move the {PLAYERS[player]}: ").strip()):
            player = "R" if player == "C" else "C"
        else:
            print("That move is not allowed.")
    print(f"The {PLAYERS[game.winCheck()]} wins.")


if __name__ == "__main__":
    main()
