/** Thrown when a node is asked about a road that it does not have. This file is provided. */
public class NotNeighborException extends Exception {
    private static final long serialVersionUID = 1L;

    public NotNeighborException() {}

    public NotNeighborException(String message) {
        super(message);
    }
}
