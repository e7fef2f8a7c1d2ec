/** Thrown when an area file has a mistake. This file is provided. */
public class InvalidAreaFileException extends Exception {
    private static final long serialVersionUID = 1L;

    public InvalidAreaFileException() {}

    public InvalidAreaFileException(String message) {
        super(message);
    }
}
