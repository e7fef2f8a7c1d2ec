import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import javax.tools.ToolProvider;

/**
 * Compiles and runs one submission. A request is a line of URL-encoded words: a task, its time
 * limit in milliseconds, its input and its arguments. The response is a line with a status, an
 * error message and the output, of which the last two are in Base64.
 */
public final class Runner {
    /** A response must fit in a line of 64 KiB. */
    private static final int MAX_OUTPUT_BYTES = 40 * 1024;
    private static final int MAX_MESSAGE_LENGTH = 300;
    private static final int POLL_MS = 10;
    private static final File CLASSES = new File("classes");

    /** Stops a task that prints too much, by throwing an error from the call that prints. */
    private static final class LimitedOutput extends OutputStream {
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        volatile boolean isFull;

        @Override
        public void write(int value) {
            isFull = bytes.size() >= MAX_OUTPUT_BYTES;
            if (isFull) throw new Error("too much output");
            bytes.write(value);
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream responses = System.out;
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        // This hook never ends, so System.exit blocks its caller and the JVM keeps running.
        Runtime.getRuntime().addShutdownHook(new Thread(new Semaphore(0)::acquireUninterruptibly));
        try {
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
                String[] words = line.split(" ", -1);
                Arrays.setAll(words, i -> URLDecoder.decode(words[i], StandardCharsets.UTF_8));
                String[] taskArgs = Arrays.copyOfRange(words, 3, words.length);
                responses.println(respond(words[0], Long.parseLong(words[1]), words[2], taskArgs));
            }
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private static String respond(String task, long timeoutMs, String input, String[] args)
            throws InterruptedException {
        LimitedOutput output = new LimitedOutput();
        System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
        System.setIn(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)));
        FutureTask<Void> result = new FutureTask<>(() -> {
            perform(task, input, args);
            return null;
        });
        Thread thread = new Thread(result);
        thread.start();
        for (long waitedMs = 0; !result.isDone(); waitedMs += POLL_MS) {
            if (waitedMs >= timeoutMs) return format("timeout", "", output);
            if (isExiting(thread)) return format("crash", "it called System.exit", output);
            thread.join(POLL_MS);
        }
        if (output.isFull) {
            String message = "it printed over " + MAX_OUTPUT_BYTES / 1024 + " KiB";
            return format("tooMuchOutput", message, output);
        }
        try {
            result.get();
            return format("ok", "", output);
        } catch (ExecutionException error) {
            return format("crash", describe(error.getCause()), output);
        }
    }

    private static void perform(String task, String input, String[] args) throws Exception {
        if (task.equals("compile")) {
            compile(args);
            return;
        }
        // A new class loader resets the static fields, and hides the classes of this program.
        URL[] path = {CLASSES.toURI().toURL()};
        try (var loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            if (task.equals("calls")) {
                new Calls(loader).run(input);
            } else {
                Class<?> game = loader.loadClass("Game");
                game.getMethod("main", String[].class).invoke(null, (Object) args);
            }
        }
    }

    private static void compile(String[] files) {
        CLASSES.mkdir();
        List<String> args = new ArrayList<>(List.of(
            "-d", CLASSES.getPath(), "-cp", CLASSES.getPath(), "-encoding", "UTF-8", "-proc:none",
            "-nowarn", "-Xmaxerrs", "5"));
        args.addAll(List.of(files));
        String[] words = args.toArray(new String[0]);
        if (ToolProvider.getSystemJavaCompiler().run(null, System.out, System.out, words) != 0) {
            throw new IllegalArgumentException("the files do not compile");
        }
    }

    private static boolean isExiting(Thread thread) {
        for (StackTraceElement frame : thread.getStackTrace()) {
            if (frame.getClassName().equals("java.lang.Shutdown")) return true;
        }
        return false;
    }

    /** Names an exception and the line of the submission that threw it. */
    static String describe(Throwable error) {
        boolean isWrapper = error instanceof InvocationTargetException
            || error instanceof ExceptionInInitializerError;
        if (isWrapper && error.getCause() != null) return describe(error.getCause());
        for (StackTraceElement frame : error.getStackTrace()) {
            if (frame.getModuleName() != null) continue;
            return "it threw " + error + " at " + frame.getFileName() + ":" + frame.getLineNumber();
        }
        return "it threw " + error;
    }

    private static String format(String status, String message, LimitedOutput output) {
        Base64.Encoder encoder = Base64.getEncoder();
        String shortened = message.substring(0, Math.min(message.length(), MAX_MESSAGE_LENGTH));
        return String.join(" ", status,
            encoder.encodeToString(shortened.getBytes(StandardCharsets.UTF_8)),
            encoder.encodeToString(output.bytes.toByteArray()));
    }
}
