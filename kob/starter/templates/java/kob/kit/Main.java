package kob.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.Reader;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kob.State;

/**
 * Runs the bot on your own machine: kob.kit.Main [STATES [ANSWERS]]
 *
 * <p>It reads states as JSON and writes each answer as a line of JSON, by default on standard input and output. What
 * the bot prints goes to standard error. With --where it only prints the name of the class that declares move.
 */
public final class Main {
    public static void main(String[] arguments) throws Throwable {
        Class<?> type = findBot();
        Method move = moveOf(type);
        if (List.of(arguments).contains("--where")) {
            System.out.println(move.getDeclaringClass().getName());
            return;
        }
        Reader states = new InputStreamReader(arguments.length > 0 ? new FileInputStream(arguments[0]) : System.in, UTF_8);
        PrintStream answers = arguments.length > 1 ? new PrintStream(arguments[1]) : System.out;
        System.setOut(System.err);
        try {
            move.setAccessible(true);
            Object bot = null;
            if (!Modifier.isStatic(move.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                bot = constructor.newInstance();
            }
            for (String json; (json = readState(states)) != null; ) {
                answers.print(JsonWriter.write(move.invoke(bot, new State(new JsonReader(json).object()))) + "\n");
                answers.flush();
            }
        } catch (InvocationTargetException thrown) {
            thrown.getCause().printStackTrace();
            System.exit(1);
        }
        System.exit(0); // The bot may have left a thread.
    }

    /**
     * Returns the top-level class that has move, whatever its name and package. One called Bot comes first.
     * The property kob.classes lists the only ones to try.
     */
    private static Class<?> findBot() throws Exception {
        Path folder = Path.of(Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        List<String> names;
        try (Stream<Path> files = Files.walk(folder)) {
            names = files.map(file -> folder.relativize(file).toString().replace(File.separatorChar, '.'))
                    .filter(name -> name.endsWith(".class") && !name.contains("$"))
                    .map(name -> name.substring(0, name.lastIndexOf('.')))
                    .sorted(Comparator.comparing((String name) -> !name.matches("(.*\\.)?Bot")).thenComparing(String::length))
                    .collect(Collectors.toList());
        }
        for (String name : System.getProperty("kob.classes", String.join(",", names)).split(",")) {
            Class<?> type = Class.forName(name, false, Main.class.getClassLoader());
            Method move = moveOf(type);
            if (move != null && (Modifier.isStatic(move.getModifiers()) || !Modifier.isAbstract(type.getModifiers()))) {
                return type;
            }
        }
        System.err.println("No class has the method move(kob.State state).");
        System.exit(1);
        return null;
    }

    private static Method moveOf(Class<?> type) {
        return Stream.concat(Stream.of(type.getDeclaredMethods()), Stream.of(type.getMethods()))
                .filter(method -> method.getName().equals("move") && !method.isBridge())
                .filter(method -> List.of(method.getParameterTypes()).equals(List.of(State.class)))
                .findFirst()
                .orElse(null);
    }

    /** Returns the next state, which may take several lines, without its white space. At the end it returns null. */
    private static String readState(Reader states) throws IOException {
        StringBuilder json = new StringBuilder();
        for (int depth = 0, letter; (letter = states.read()) >= 0; ) {
            depth += letter == '{' ? 1 : 0;
            if (depth > 0 && letter > ' ') {
                json.append((char) letter);
            }
            if (letter == '}' && --depth == 0) {
                return json.toString();
            }
        }
        if (json.length() > 0) {
            throw new IOException("The last state is not a whole JSON object.");
        }
        return null;
    }
}
