import java.util.*;

public class SpyGraph implements Iterable<GraphNode> {
    private final Map<String, GraphNode> nodes = new LinkedHashMap<>();

    public void addGraphNode(String name) { nodes.put(name, new GraphNode(name)); }
    public GraphNode getNodeFromName(String name) { return nodes.get(name); }
    public GraphNode getRandomNode() { return new ArrayList<>(nodes.values()).get(Game.RNG.nextInt(nodes.size())); }
    public Iterator<GraphNode> iterator() { return nodes.values().iterator(); }

    public void addEdge(String first, String second, int cost) {
        nodes.get(first).addNeighbor(nodes.get(second), cost);
        nodes.get(second).addNeighbor(nodes.get(first), cost);
    }

    public List<Neighbor> BFS(String start, String end) {
        return search(start, end, new ArrayDeque<>());
    }

    public List<Neighbor> DFS(String start, String end) {
        return descend(nodes.get(start), end, new HashSet<>());
    }

    public List<Neighbor> Dijkstra(String start, String end) {
        return search(start, end, new PriorityQueue<>(Comparator.comparingInt(SpyGraph::totalToll)));
    }

    private static int totalToll(List<Neighbor> route) {
        return route.stream().mapToInt(Neighbor::getCost).sum();
    }

    private List<Neighbor> search(String start, String end, Queue<List<Neighbor>> routes) {
        Set<GraphNode> visited = new HashSet<>();
        for (List<Neighbor> route = List.of(); route != null; route = routes.poll()) {
            GraphNode last = route.isEmpty() ? nodes.get(start) : route.get(route.size() - 1).getNeighborNode();
            if (last.getNodeName().equals(end)) return route;
            if (!visited.add(last)) continue;
            for (Neighbor road : last.getNeighbors()) {
                List<Neighbor> longer = new ArrayList<>(route);
                longer.add(road);
                routes.add(longer);
            }
        }
        return null;
    }

    private List<Neighbor> descend(GraphNode node, String end, Set<GraphNode> visited) {
        if (node.getNodeName().equals(end)) return new ArrayList<>();
        if (!visited.add(node)) return null;
        for (Neighbor road : node.getNeighbors()) {
            List<Neighbor> rest = descend(road.getNeighborNode(), end, visited);
            if (rest == null) continue;
            rest.add(0, road);
            return rest;
        }
        return null;
    }
}
