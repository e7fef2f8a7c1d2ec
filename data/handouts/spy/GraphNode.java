import java.util.Iterator;
import java.util.List;

/** A named place, with the roads that leave it. */
public class GraphNode implements Comparable<GraphNode> {
    // TODO: Add the fields.

    /** Creates a node with no roads and no spycam. */
    public GraphNode(String name) {
        throw new UnsupportedOperationException("TODO");
    }

    /** Returns the name. */
    public String getNodeName() {
        throw new UnsupportedOperationException("TODO");
    }

    /** Adds a road from this node to the other one, in that direction only. */
    public void addNeighbor(GraphNode node, int cost) {
        throw new UnsupportedOperationException("TODO");
    }

    /** Returns the roads that leave this node, in alphabetical order. */
    public List<Neighbor> getNeighbors() {
        throw new UnsupportedOperationException("TODO");
    }

    /** Returns the names of the neighbors, in alphabetical order. */
    public Iterator<String> getNeighborNames() {
        throw new UnsupportedOperationException("TODO");
    }

    /** Returns whether a road leads from here to the node of that name. */
    public boolean isNeighbor(String name) {
        throw new UnsupportedOperationException("TODO");
    }

    /** Returns the neighbor of that name. Throws the exception if there is none. */
    public GraphNode getNeighbor(String name) throws NotNeighborException {
        throw new UnsupportedOperationException("TODO");
    }

    /** Returns the toll to the neighbor of that name. Throws the exception if there is none. */
    public int getCostTo(String name) throws NotNeighborException {
        throw new UnsupportedOperationException("TODO");
    }

    /** Prints a line such as "3 mill" for each road, in alphabetical order. */
    public void displayCostToEachNeighbor() {
        throw new UnsupportedOperationException("TODO");
    }

    /** Returns whether this node has a spycam. */
    public boolean getSpycam() {
        throw new UnsupportedOperationException("TODO");
    }

    /** Records whether this node has a spycam. */
    public void setSpycam(boolean hasSpycam) {
        throw new UnsupportedOperationException("TODO");
    }

    /** Orders nodes alphabetically by name. */
    @Override
    public int compareTo(GraphNode other) {
        throw new UnsupportedOperationException("TODO");
    }

    /** Returns the name. */
    @Override
    public String toString() {
        throw new UnsupportedOperationException("TODO");
    }
}
