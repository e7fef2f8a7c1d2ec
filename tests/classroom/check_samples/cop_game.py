"""A correct solution of the Cop and Robber exercise."""


class CopRobGame:
    def __init__(self, limit: int) -> None:
        if limit < 1:
            raise ValueError("the limit must be positive")
        self.limit = limit
        self.moves = 0
        self.vertices: list[str] = []
        self.edges: list[tuple[str, str]] = []
        self.places: dict[str, str] = {}

    def createVertex(self, name: str) -> None:
        if name not in self.vertices:
            self.vertices.append(name)

    def createEdge(self, a: str, b: str) -> bool:
        if a == b or a not in self.vertices or b not in self.vertices:
            return False
        if (a, b) in self.edges or (b, a) in self.edges:
            return False
        self.edges.append((a, b))
        return True

    def placePlayer(self, who: str, vertex: str) -> None:
        if who in ("C", "R") and vertex in self.vertices and self.moves == 0:
            self.places[who] = vertex

    def movePlayer(self, who: str, to: str) -> bool:
        if len(self.places) < 2 or who != "CR"[self.moves % 2] or self.winCheck() != "X":
            return False
        if who not in self.places:
            return False
        at = self.places[who]
        is_legal = to == at or (at, to) in self.edges or (to, at) in self.edges
        if is_legal:
            self.places[who] = to
            self.moves += 1
        return is_legal

    def winCheck(self) -> str:
        if "C" in self.places and self.places["C"] == self.places.get("R"):
            return "C"
        return "R" if self.moves > self.limit else "X"

    def display(self) -> None:
        def shown(title: str) -> str:
            place = self.places.get(title[0])
            return f"{title}: {place}" if place else f"{title} not placed."

        print(shown("Cop"), shown("Robber"))
        print("Vertices:", ", ".join(self.vertices))
        print("Edges:", " ".join(f"({a},{b})" for a, b in self.edges))
