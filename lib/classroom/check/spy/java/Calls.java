import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs simple Java statements by reflection, so that a missing method fails only its own calls.
 * It prints the result of each statement on a line that starts with "result: ".
 */
final class Calls {
    private static final Pattern CONSTRUCTION =
        Pattern.compile("var (\\w+) = new (\\w+)\\((.*)\\)");
    private static final Pattern CALL =
        Pattern.compile("(?:var (\\w+) = )?(\\w+)\\.(\\w+)\\((.*)\\)");
    private static final Pattern COMPARABLE_TEST = Pattern.compile("(\\w+) instanceof Comparable");

    private final ClassLoader loader;
    private final Map<String, Object> variables = new HashMap<>();

    Calls(ClassLoader loader) {
        this.loader = loader;
    }

    void run(String statements) throws ReflectiveOperationException {
        for (String statement : statements.split("\n")) {
            String result;
            try {
                result = format(evaluate(statement));
            } catch (NoSuchMethodException error) {
                result = "error: " + error.getMessage();
            } catch (InvocationTargetException error) {
                String name = error.getCause().getClass().getSimpleName();
                result = name.equals("NotNeighborException")
                    ? name
                    : "error: " + Runner.describe(error);
            }
            System.out.println("\nresult: " + result.replaceAll("\\R", " "));
            if (result.startsWith("error: ")) return;
        }
    }

    private Object evaluate(String statement) throws ReflectiveOperationException {
        Matcher test = COMPARABLE_TEST.matcher(statement);
        if (test.matches()) return variables.get(test.group(1)) instanceof Comparable;
        Matcher construction = CONSTRUCTION.matcher(statement);
        if (construction.matches()) {
            Object created = construct(construction.group(2), parse(construction.group(3)));
            variables.put(construction.group(1), created);
            return null;
        }
        Matcher call = CALL.matcher(statement);
        if (!call.matches()) throw new IllegalArgumentException(statement);
        Object value = invoke(variables.get(call.group(2)), call.group(3), parse(call.group(4)));
        if (call.group(1) != null) variables.put(call.group(1), value);
        return value;
    }

    private Object[] parse(String arguments) {
        List<Object> values = new ArrayList<>();
        for (String word : arguments.split(", ")) {
            if (word.startsWith("\"")) values.add(word.substring(1, word.length() - 1));
            else if (word.matches("\\d+")) values.add(Integer.valueOf(word));
            else if (word.matches("true|false")) values.add(Boolean.valueOf(word));
            else if (!word.isEmpty()) values.add(variables.get(word));
        }
        return values.toArray();
    }

    private Object construct(String name, Object[] args) throws ReflectiveOperationException {
        for (Constructor<?> constructor : loader.loadClass(name).getDeclaredConstructors()) {
            if (!accepts(constructor, args)) continue;
            constructor.setAccessible(true);
            return constructor.newInstance(args);
        }
        throw new NoSuchMethodException(name + " has no constructor for these arguments");
    }

    private static Object invoke(Object target, String name, Object... args)
            throws ReflectiveOperationException {
        if (target == null) throw new NoSuchMethodException(name + " was called on null");
        List<Method> methods = new ArrayList<>(List.of(target.getClass().getDeclaredMethods()));
        methods.addAll(List.of(target.getClass().getMethods()));
        for (Method method : methods) {
            if (!method.getName().equals(name) || !accepts(method, args)) continue;
            method.setAccessible(true);
            return method.invoke(target, args);
        }
        throw new NoSuchMethodException(
            target.getClass().getName() + " has no method " + name + " for these arguments");
    }

    private static boolean accepts(Executable executable, Object[] args) {
        Class<?>[] types = executable.getParameterTypes();
        if (types.length != args.length) return false;
        for (int i = 0; i < types.length; i++) {
            Class<?> boxed = MethodType.methodType(types[i]).wrap().returnType();
            if (args[i] != null && !boxed.isInstance(args[i])) return false;
        }
        return true;
    }

    /** Sorts the items of a list, because the whole games check their order. */
    private static String format(Object value) throws ReflectiveOperationException {
        if (value == null) return "null";
        if (value instanceof String) return "\"" + value + "\"";
        String className = value.getClass().getName();
        if (className.equals("GraphNode")) return "node " + invoke(value, "getNodeName");
        if (className.equals("Neighbor")) {
            String node = format(invoke(value, "getNeighborNode"));
            return node + " at cost " + invoke(value, "getCost");
        }
        if (value instanceof Iterable) return format(((Iterable<?>) value).iterator());
        if (!(value instanceof Iterator)) return value.toString();
        List<String> items = new ArrayList<>();
        Iterator<?> rest = (Iterator<?>) value;
        while (rest.hasNext()) items.add(format(rest.next()));
        items.sort(null);
        return items.toString();
    }
}
