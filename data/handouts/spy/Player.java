/** The player, who has money and spycams. */
public class Player {
    // TODO: Add the fields.

    /** Creates a player at the starting node. */
    public Player(String name, int budget, int spycams, GraphNode start) {
        throw new UnsupportedOperationException("TODO");
    }

    /** Returns the name. */
    public String getName() {
        throw new UnsupportedOperationException("TODO");
    }

    /** Returns the money that is left. */
    public int getBudget() {
        throw new UnsupportedOperationException("TODO");
    }

    /** Subtracts the amount, even if it is 1 or the budget becomes negative. */
    public void decreaseBudget(int amount) {
        throw new UnsupportedOperationException("TODO");
    }

    /** Returns the player's node. */
    public GraphNode getLocation() {
        throw new UnsupportedOperationException("TODO");
    }

    /** Returns the name of the player's node. */
    public String getLocationName() {
        throw new UnsupportedOperationException("TODO");
    }

    /**
     * Moves to a neighbor, pays the toll and returns true. A toll of 1 may be free or charged.
     * Otherwise it changes nothing, returns false, and prints a line such as
     * "mill is not a neighbor of your current location" or
     * "Not enough money cost is 3 budget is 2".
     */
    public boolean move(String name) {
        throw new UnsupportedOperationException("TODO");
    }

    /** Returns the number of spycams that are left to drop. */
    public int getSpycams() {
        throw new UnsupportedOperationException("TODO");
    }

    /**
     * Leaves a spycam here, prints a line such as "Dropped a Spy cam at mill" and returns true.
     * Otherwise it changes nothing, returns false, and prints "Not enough spycams" or
     * "Already a Spy cam there".
     */
    public boolean dropSpycam() {
        throw new UnsupportedOperationException("TODO");
    }

    /**
     * Removes the spycam from a node at any distance, adds it to those that are left to drop,
     * and returns true. Returns false if the node has no spycam.
     */
    public boolean pickupSpycam(GraphNode node) {
        throw new UnsupportedOperationException("TODO");
    }

    /** Adds one to the spycams that are left to drop, if the argument is true. */
    public void getSpycamBack(boolean wasPickedUp) {
        throw new UnsupportedOperationException("TODO");
    }

    /** Prints a line such as "Spy cam at mill" for each node that has a spycam. */
    public void printSpyCamLocations() {
        throw new UnsupportedOperationException("TODO");
    }
}
