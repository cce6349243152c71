package kob.kit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.util.Map;
import kob.State;

/** The program that plays a Java bot. */
public final class Player implements Runnable, Thread.UncaughtExceptionHandler {
    static final int STACK_MB = 64;
    private static final int DETAIL_BYTES = 3500;

    /** Given back on failure, so that a bot that has used all its memory can still be reported. */
    private static byte[] reserve = new byte[512 * 1024];

    private final String[] arguments;

    private Player(String[] arguments) {
        this.arguments = arguments;
    }

    /** The bot gets a thread of its own, since -Xss would give as large a stack to each of the JVM's. */
    public static void main(String[] arguments) {
        Player player = new Player(arguments);
        Thread.setDefaultUncaughtExceptionHandler(player);
        new Thread(new ThreadGroup("bot"), player, "main", (STACK_MB + 1L) << 20).start();
    }

    @Override
    public void run() {
        try {
            serve();
        } catch (IOException gone) {
            throw new UncheckedIOException(gone);
        }
    }

    private void serve() throws IOException {
        Channel channel = new Channel();
        Bot bot = null;
        for (Map<String, Object> message; (message = channel.receive()) != null; ) {
            State request = new State(message);
            if (request.has("load")) {
                bot = new Bot(request.getState("load"));
            } else if (request.has("engine")) {
                runEngine(new Bot(request.getState("engine")), channel);
                return; // Its other threads may play on.
            } else {
                channel.send(reply(bot, request.getState("state")));
            }
        }
        Runtime.getRuntime().halt(0);
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        if (!(thrown instanceof Exit)) {
            System.err.print("In thread " + thread.getName() + ": " + Trace.of(thrown));
        }
    }

    private void runEngine(Bot engine, Channel channel) throws IOException {
        channel.sayReady();
        try {
            engine.run(arguments);
        } catch (Throwable thrown) {
            channel.send(failure(thrown));
        }
    }

    private static String reply(Bot bot, State state) {
        Object answer;
        try {
            answer = bot.move(state);
        } catch (Throwable thrown) {
            return failure(thrown);
        }
        try {
            return "{\"answer\":" + JsonWriter.write(answer) + "}";
        } catch (RuntimeException | OutOfMemoryError unwritable) {
            reserve = null;
            return fault("invalid", "The answer is not JSON: " + unwritable.getMessage());
        }
    }

    private static String failure(Throwable thrown) {
        reserve = null;
        Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
        return fault(cause instanceof OutOfMemoryError ? "memory" : "crash", Trace.of(cause));
    }

    private static String fault(String fault, String detail) {
        while (JsonWriter.write(detail).length() > DETAIL_BYTES) {
            detail = detail.substring(0, Math.min(DETAIL_BYTES, detail.length() * 3 / 4)) + "[...]";
        }
        // In this order, by which it is told from an engine's own lines.
        return "{\"fault\":\"" + fault + "\",\"detail\":" + JsonWriter.write(detail) + "}";
    }
}
