public class Neighbor implements Comparable<Neighbor> {
    private final int cost;
    private final GraphNode node;

    public Neighbor(int cost, GraphNode node) {
        this.cost = cost;
        this.node = node;
    }

    public int getCost() { return cost; }
    public GraphNode getNeighborNode() { return node; }
    public int compareTo(Neighbor other) { return node.compareTo(other.node); }
    public String toString() { return "--" + cost + "--> " + node.getNodeName(); }
}
