import java.util.*;

public class Player {
    private final String name;
    private final List<GraphNode> placed = new ArrayList<>();
    private int budget;
    private int spycams;
    private GraphNode location;

    public Player(String name, int budget, int spycams, GraphNode start) {
        this.name = name;
        this.budget = budget;
        this.spycams = spycams;
        location = start;
    }

    public String getName() { return name; }
    public int getBudget() { return budget; }
    public void decreaseBudget(int amount) { budget -= amount; }
    public GraphNode getLocation() { return location; }
    public String getLocationName() { return location.getNodeName(); }
    public int getSpycams() { return spycams; }
    public void getSpycamBack(boolean wasPickedUp) { if (wasPickedUp) spycams++; }

    public boolean move(String to) {
        try {
            int toll = location.getCostTo(to);
            if (toll > 1 && toll > budget) return refuse("Not enough money cost is " + toll + " budget is " + budget);
            if (toll > 1) budget -= toll;
            location = location.getNeighbor(to);
            return true;
        } catch (NotNeighborException error) {
            return refuse(to + " is not a neighbor of your current location");
        }
    }

    public boolean dropSpycam() {
        if (spycams == 0) return refuse("Not enough spycams");
        if (location.getSpycam()) return refuse("Already a Spy cam there");
        location.setSpycam(true);
        placed.add(location);
        spycams--;
        System.out.println("Dropped a Spy cam at " + getLocationName());
        return true;
    }

    public boolean pickupSpycam(GraphNode node) {
        boolean wasThere = placed.remove(node);
        node.setSpycam(false);
        getSpycamBack(wasThere);
        return wasThere;
    }

    public void printSpyCamLocations() {
        for (GraphNode node : placed) System.out.println("Spy cam at " + node.getNodeName());
    }

    private static boolean refuse(String reason) {
        System.out.println(reason);
        return false;
    }
}
