import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The spy, who moves at random and pays no tolls. This file is provided. */
public class Spy {
    private GraphNode location;

    public Spy(GraphNode start) {
        location = start;
    }

    public String getLocationName() {
        return location.getNodeName();
    }

    /** Moves to a neighbor that has neither the player nor a spycam. Returns false if none does. */
    public boolean move(String playerLocation) {
        List<GraphNode> choices = new ArrayList<>();
        for (Neighbor neighbor : location.getNeighbors()) {
            GraphNode node = neighbor.getNeighborNode();
            if (!node.getSpycam() && !node.getNodeName().equals(playerLocation)) choices.add(node);
        }
        if (choices.isEmpty()) return false;
        choices.sort(Comparator.comparing(GraphNode::getNodeName));
        location = choices.get(Game.RNG.nextInt(choices.size()));
        return true;
    }
}
