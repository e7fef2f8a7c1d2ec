"""The Cop and Robber exercise. README.md describes the task."""


class CopRobGame:
    def __init__(self, limit: int) -> None:
        """Starts a game with an empty graph. The robber wins after more than `limit` moves."""
        raise NotImplementedError

    def createVertex(self, name: str) -> None:
        """Adds a vertex with no edges."""
        raise NotImplementedError

    def createEdge(self, first: str, second: str) -> bool:
        """Joins two vertices, and returns whether that was allowed."""
        raise NotImplementedError

    def placePlayer(self, player: str, vertex: str) -> None:
        """Puts the cop ("C") or the robber ("R") on a vertex."""
        raise NotImplementedError

    def movePlayer(self, player: str, vertex: str) -> bool:
        """Moves a player, and returns whether that was allowed."""
        raise NotImplementedError

    def winCheck(self) -> str:
        """Returns "C" if the cop has won, "R" if the robber has, and "X" otherwise."""
        raise NotImplementedError

    def display(self) -> None:
        """Prints the players, the vertices and the edges."""
        raise NotImplementedError
