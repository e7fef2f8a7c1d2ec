import java.util.Iterator;
import java.util.List;

/** A map of two-way toll roads. A route lists the roads to take, so it leaves out its start. */
public class SpyGraph implements Iterable<GraphNode> {
    // TODO: Add the fields.

    /** Creates a map with no nodes. */
    public SpyGraph() {
        throw new UnsupportedOperationException("TODO");
    }

    /** Adds a node. */
    public void addGraphNode(String name) {
        throw new UnsupportedOperationException("TODO");
    }

    /** Adds a road in both directions between two nodes that have been added. */
    public void addEdge(String first, String second, int cost) {
        throw new UnsupportedOperationException("TODO");
    }

    /** Returns the node of that name, or null if there is none. */
    public GraphNode getNodeFromName(String name) {
        throw new UnsupportedOperationException("TODO");
    }

    /** Returns the node at index Game.RNG.nextInt(number of nodes), in the order of adding. */
    public GraphNode getRandomNode() {
        throw new UnsupportedOperationException("TODO");
    }

    /** Iterates over the nodes. */
    @Override
    public Iterator<GraphNode> iterator() {
        throw new UnsupportedOperationException("TODO");
    }

    /** Returns the route found by a breadth-first search that tries roads alphabetically. */
    public List<Neighbor> BFS(String start, String end) {
        throw new UnsupportedOperationException("TODO");
    }

    /** Returns the route found by a depth-first search that tries roads alphabetically. */
    public List<Neighbor> DFS(String start, String end) {
        throw new UnsupportedOperationException("TODO");
    }

    /** Returns a route with the lowest total toll. This method is optional. */
    public List<Neighbor> Dijkstra(String start, String end) {
        throw new UnsupportedOperationException("TODO");
    }
}
