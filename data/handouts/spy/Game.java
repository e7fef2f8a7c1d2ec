import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;

/** Plays the spy game: java Game CONFIG AREA. This file is provided. */
public class Game {
    /** The seed is fixed, so that the same commands always give the same game. */
    public static final Random RNG = new Random(2);

    private static final String[] SETTINGS =
        {"REVEALSPY", "MOVES", "BUDGET", "SPYCAMS", "UNIT", "COST"};
    private static final String[] HELP = {
        "All commands can be activated with the first character.",
        "'budget' prints the money you have remaining to use on moves.",
        "'clock' returns the number of moves remaining.",
        "'drop' places a spycam at your current location if there is one available.",
        "'get NODE' retrieves a spycam from NODE if NODE has a spycam",
        "'location' prints your location",
        "'move NODE' moves you to NODE if possible.",
        "'neighbors' prints all neighbors of your location and the cost to get there.",
        "'onspy' tells you if you are at the same location as the spy and decreases your budget"
            + " by a prespecified amount",
        "'path NODE' prints three possible paths from your location to NODE using DFS, BFS, and"
            + " Dijkstra's",
        "'quit' ends the game",
        "'spycams' prints the number of spycams remaining and the locations of placed spycams.",
    };

    private final Scanner input = new Scanner(System.in);
    private final Map<String, String> config = new HashMap<>();
    private final List<String> nodeNames = new ArrayList<>();
    private SpyGraph graph;
    private Player player;
    private Spy spy;
    private int movesLeft;
    private int spyTurns;
    private boolean isOver;

    public static void main(String[] args) throws Exception {
        if (args.length != 2) {
            System.err.println("Usage: java Game CONFIG AREA");
            System.exit(2);
        }
        Game game = new Game();
        game.readConfig(args[0]);
        game.readArea(args[1]);
        game.play();
    }

    private void readConfig(String path) throws IOException {
        for (String line : Files.readAllLines(Paths.get(path))) {
            String[] words = line.trim().split("\\s+");
            if (words.length == 2) config.put(words[0], words[1]);
        }
        for (String name : SETTINGS) {
            if (!config.containsKey(name)) throw new IOException(path + " has no line for " + name);
        }
    }

    private void readArea(String path) throws Exception {
        graph = new SpyGraph();
        String section = "";
        for (String line : Files.readAllLines(Paths.get(path))) {
            String text = line.trim();
            if (text.isEmpty()) continue;
            String[] words = text.toLowerCase(Locale.ROOT).split("\\s+");
            if (text.equals("NODES") || text.equals("EDGES")) {
                section = text;
            } else if (section.equals("NODES") && words.length == 1) {
                nodeNames.add(words[0]);
                graph.addGraphNode(words[0]);
            } else if (section.equals("EDGES") && isRoad(words)) {
                graph.addEdge(words[0], words[1], Integer.parseInt(words[2]));
            } else {
                throw new InvalidAreaFileException(path + " has an invalid line: " + line);
            }
        }
        if (nodeNames.isEmpty()) throw new InvalidAreaFileException(path + " has no nodes");
    }

    private boolean isRoad(String[] words) {
        return words.length == 3 && nodeNames.contains(words[0]) && nodeNames.contains(words[1])
            && words[2].matches("\\d+");
    }

    private int setting(String name) {
        return Integer.parseInt(config.get(name));
    }

    private GraphNode chooseStart() throws Exception {
        return graph.getNodeFromName(nodeNames.get(RNG.nextInt(nodeNames.size())));
    }

    private void play() throws Exception {
        System.out.println("Enter the name of your player: ");
        String name = input.hasNextLine() ? input.nextLine().trim() : "Player";
        spy = new Spy(chooseStart());
        player = new Player(name, setting("BUDGET"), setting("SPYCAMS"), chooseStart());
        movesLeft = setting("MOVES");
        System.out.println("Your random starting location is " + player.getLocationName());
        System.out.println("Type 'h' at any time for a list of commands.");
        takeSpyTurn();
        while (!isOver) {
            System.out.println("Enter command: ");
            runCommand(input.hasNext() ? readWord().charAt(0) : 'q');
        }
        System.out.println("Spy is at node " + spy.getLocationName());
        System.out.println("Player is at node " + player.getLocationName());
    }

    private String readWord() {
        return input.next().toLowerCase(Locale.ROOT);
    }

    private void runCommand(char letter) throws Exception {
        boolean lacksNode = "gmp".indexOf(letter) >= 0 && !input.hasNext();
        switch (lacksNode ? 'q' : letter) {
            case 'b':
                String units = config.get("UNIT") + "s";
                System.out.println("Your budget is " + player.getBudget() + " " + units);
                break;
            case 'c':
                System.out.println(movesLeft + " moves remaining");
                break;
            case 'd':
                player.dropSpycam();
                break;
            case 'g':
                String name = readWord();
                if (nodeNames.contains(name)) player.pickupSpycam(graph.getNodeFromName(name));
                else System.out.println("No Spy cam at " + name);
                break;
            case 'h':
                for (String line : HELP) System.out.println(line);
                break;
            case 'l':
                System.out.println("Your location is " + player.getLocationName());
                break;
            case 'm':
                if (!player.move(readWord())) break;
                movesLeft--;
                takeSpyTurn();
                break;
            case 'n':
                printNeighbors();
                break;
            case 'o':
                search();
                break;
            case 'p':
                printRoutes(player.getLocationName(), readWord());
                break;
            case 'q':
                lose();
                break;
            case 's':
                System.out.println("You have " + player.getSpycams() + " spycams remaining.");
                System.out.println("Your spycams are located at nodes: ");
                player.printSpyCamLocations();
                break;
            default:
                System.out.println("Not a valid command.");
        }
    }

    private void takeSpyTurn() {
        if (movesLeft == 0) {
            lose();
        } else if (spy.move(player.getLocationName())) {
            spyTurns++;
            int interval = setting("REVEALSPY");
            if (interval > 0 && spyTurns % interval == 0) {
                System.out.println("Spy's location is " + spy.getLocationName());
            }
        } else {
            System.out.println("GAME OVER, spy is surrounded.");
            win();
        }
    }

    private void search() throws Exception {
        player.decreaseBudget(setting("COST"));
        if (spy.getLocationName().equals(player.getLocationName())) {
            System.out.println("You are at the same location as the spy.");
            win();
        } else {
            System.out.println("The spy is not at your location");
        }
    }

    private void win() {
        System.out.println(player.getName() + " wins!");
        isOver = true;
    }

    private void lose() {
        System.out.println("GAME OVER, you did not find the spy, spy wins");
        isOver = true;
    }

    /** GraphNode may have either of two names for this method, so it is found by reflection. */
    private void printNeighbors() throws Exception {
        Method method;
        try {
            method = GraphNode.class.getDeclaredMethod("displayCostToEachNeighbor");
        } catch (NoSuchMethodException error) {
            method = GraphNode.class.getDeclaredMethod("printNeighborNames");
        }
        method.invoke(player.getLocation());
    }

    private void printRoutes(String start, String end) throws Exception {
        if (!nodeNames.contains(end)) {
            System.out.println("There is no node named " + end);
            return;
        }
        System.out.println("BFS");
        printRoute(start, graph.BFS(start, end));
        System.out.println("DFS");
        printRoute(start, graph.DFS(start, end));
        System.out.println("Dijkstra's");
        // This method is optional, so the game continues if it is missing or fails.
        try {
            Method dijkstra =
                SpyGraph.class.getDeclaredMethod("Dijkstra", String.class, String.class);
            printRoute(start, (List<?>) dijkstra.invoke(graph, start, end));
        } catch (NoSuchMethodException error) {
            System.out.println("(the method is missing)");
        } catch (InvocationTargetException error) {
            System.out.println("(the method threw " + error.getCause().getClass().getName() + ")");
        }
    }

    private static void printRoute(String start, List<?> route) {
        if (route == null) {
            System.out.println("(no route)");
            return;
        }
        StringBuilder line = new StringBuilder(start);
        for (Object step : route) {
            Neighbor road = (Neighbor) step;
            line.append(" --" + road.getCost() + "--> " + road.getNeighborNode().getNodeName());
        }
        System.out.println(line);
    }
}
