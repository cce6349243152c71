package kob.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import kob.State;

/** A compiled bot, for one match. */
final class Bot {
    private static final int MOVES_PER_COLLECTION = 8;
    private static int classicMoves;

    private final Form form;
    private final String entry;
    private final String main;
    private final Map<String, byte[]> classes = new HashMap<>();
    private Method method;
    private Object instance;

    Bot(State code) {
        form = Form.valueOf(code.getString("form"));
        entry = code.getString("entry");
        main = code.getString("main");
        State encoded = code.getState("classes");
        for (String name : encoded.keys()) {
            classes.put(name, Base64.getDecoder().decode(encoded.getString(name)));
        }
    }

    Object move(State state) throws Exception {
        if (form == Form.NATIVE) {
            if (method == null) {
                Console.open(new byte[0]);
                load(form, entry);
            }
            return method.invoke(instance, state);
        }

        // Classic bots leave input.txt open, and only a collection closes it, on a thread that needs a moment.
        if (++classicMoves % MOVES_PER_COLLECTION == 0) {
            System.gc();
            Thread.sleep(1);
        }
        String position = state.getString("classic");
        byte[] line = (position + "\n").getBytes(UTF_8);
        Console console = Console.open(line);
        writeInputFile(line, line.length - 1);
        load(form, entry);
        if (form == Form.MAIN) {
            return runMain(console);
        }
        return form == Form.SUPPLIER ? method.invoke(instance) : method.invoke(instance, position);
    }

    /** Runs the bot as a whole program, on the real standard streams. */
    void run(String[] arguments) throws ReflectiveOperationException {
        if (main.isEmpty()) {
            throw new NoSuchMethodException("There is no main method, which a whole program needs.");
        }
        load(Form.MAIN, main);
        method.invoke(instance, (Object) arguments);
    }

    private void load(Form form, String entry) throws ReflectiveOperationException {
        Class<?> type = new BotLoader(classes).loadClass(entry);
        method = form.method(type);
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
    }

    private Object runMain(Console console) throws Exception {
        try {
            method.invoke(instance, (Object) new String[0]);
        } catch (InvocationTargetException | Exit thrown) {
            if (!console.ended()) {
                throw thrown;
            }
        }
        // As in a program of its own, the threads that main started get to finish.
        for (Thread other; !console.ended() && (other = otherThread()) != null; ) {
            other.join(5);
        }
        String word = console.lastWord();
        try {
            return Integer.valueOf(word);
        } catch (NumberFormatException notNumber) {
            return word;
        }
    }

    private static Thread otherThread() {
        Thread[] threads = new Thread[Thread.activeCount() + 1];
        for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
            if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()) {
                return threads[i];
            }
        }
        return null;
    }

    /** Overwrites the input file in place: truncating first would make some file systems flush to disk on every move. */
    private static void writeInputFile(byte[] content, int length) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile("input.txt", "rw")) {
            file.write(content, 0, length);
            file.setLength(length);
        }
    }
}
