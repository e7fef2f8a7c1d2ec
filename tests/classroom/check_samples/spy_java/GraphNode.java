import java.util.*;

public class GraphNode implements Comparable<GraphNode> {
    private final String name;
    private final Map<String, Neighbor> roads = new TreeMap<>();
    private boolean hasSpycam;

    public GraphNode(String name) { this.name = name; }
    public String getNodeName() { return name; }
    public void addNeighbor(GraphNode node, int cost) { roads.put(node.name, new Neighbor(cost, node)); }
    public List<Neighbor> getNeighbors() { return new ArrayList<>(roads.values()); }
    public Iterator<String> getNeighborNames() { return roads.keySet().iterator(); }
    public boolean isNeighbor(String other) { return roads.containsKey(other); }
    public GraphNode getNeighbor(String other) throws NotNeighborException { return road(other).getNeighborNode(); }
    public int getCostTo(String other) throws NotNeighborException { return road(other).getCost(); }
    public boolean getSpycam() { return hasSpycam; }
    public void setSpycam(boolean value) { hasSpycam = value; }
    public int compareTo(GraphNode other) { return name.compareTo(other.name); }
    public String toString() { return name; }

    public void displayCostToEachNeighbor() {
        roads.forEach((to, road) -> System.out.println(road.getCost() + " " + to));
    }

    private Neighbor road(String other) throws NotNeighborException {
        if (roads.get(other) == null) throw new NotNeighborException(other);
        return roads.get(other);
    }
}
