/** A road: the node that it leads to, and its toll. */
public class Neighbor implements Comparable<Neighbor> {
    // TODO: Add the fields.

    /** Creates a road to the node, with the cost as its toll. */
    public Neighbor(int cost, GraphNode node) {
        throw new UnsupportedOperationException("TODO");
    }

    /** Returns the toll. */
    public int getCost() {
        throw new UnsupportedOperationException("TODO");
    }

    /** Returns the node that the road leads to. */
    public GraphNode getNeighborNode() {
        throw new UnsupportedOperationException("TODO");
    }

    /** Orders roads alphabetically by the names of their nodes. */
    @Override
    public int compareTo(Neighbor other) {
        throw new UnsupportedOperationException("TODO");
    }

    /** Returns text such as "--3--> mill". */
    @Override
    public String toString() {
        throw new UnsupportedOperationException("TODO");
    }
}
