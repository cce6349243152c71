package kob.kit;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.Map;
import kob.State;

/** The program that plays a Java bot. */
public final class Player implements Thread.UncaughtExceptionHandler {
    private static final int DETAIL_BYTES = 3500;
    private static final int MOST_FRAMES = 15;
    private static final int MOST_CAUSES = 4;
    private static final int MESSAGE_CHARACTERS = 400;

    /** Given back on failure, so that a bot that has used all its memory can still be reported. */
    private static byte[] reserve = new byte[512 * 1024];

    public static void main(String[] arguments) throws IOException {
        Thread.setDefaultUncaughtExceptionHandler(new Player());
        Channel channel = new Channel();
        Bot bot = null;
        for (Map<String, Object> message; (message = channel.receive()) != null; ) {
            State request = new State(message);
            if (request.has("load")) {
                bot = new Bot(request.getState("load"));
            } else if (request.has("engine")) {
                run(new Bot(request.getState("engine")), channel);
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
            System.err.print("In thread " + thread.getName() + ": " + trace(thrown));
        }
    }

    private static void run(Bot engine, Channel channel) throws IOException {
        channel.sayReady();
        try {
            engine.run();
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
        return fault(cause instanceof OutOfMemoryError ? "memory" : "crash", trace(cause));
    }

    private static String fault(String fault, String detail) {
        while (JsonWriter.write(detail).length() > DETAIL_BYTES) {
            detail = detail.substring(0, Math.min(DETAIL_BYTES, detail.length() * 3 / 4)) + "[...]";
        }
        // In this order, by which it is told from an engine's own lines.
        return "{\"fault\":\"" + fault + "\",\"detail\":" + JsonWriter.write(detail) + "}";
    }

    /** The stack down to the bot's outermost call; what lies below is the kit's. */
    private static String trace(Throwable thrown) {
        StringBuilder text = new StringBuilder();
        for (int depth = 0; thrown != null && depth < MOST_CAUSES; thrown = thrown.getCause(), depth++) {
            String message = thrown instanceof Exit ? thrown.getMessage() : thrown.toString();
            text.append(depth == 0 ? "" : "Caused by: ");
            text.append(message, 0, Math.min(message.length(), MESSAGE_CHARACTERS)).append('\n');
            StackTraceElement[] frames = thrown.getStackTrace();
            int end = frames.length;
            while (end > 0 && (isKit(frames[end - 1]) || frames[end - 1].getModuleName() != null)) {
                end--;
            }
            for (int i = 0; i < Math.min(end, MOST_FRAMES); i++) {
                if (!isKit(frames[i])) {
                    text.append("\tat ").append(frames[i]).append('\n');
                }
            }
        }
        return text.toString();
    }

    private static boolean isKit(StackTraceElement frame) {
        return frame.getClassName().startsWith("kob.kit.") || frame.getClassName().equals(State.class.getName());
    }
}
