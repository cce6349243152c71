package kob.kit;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import kob.State;

/** Describes what a bot threw, in its author's terms. */
final class Trace {
    private static final int MOST_LINES = 15;
    private static final int MOST_CAUSES = 4;
    private static final int MESSAGE_CHARACTERS = 400;

    static String of(Throwable thrown) {
        String explanation = "";
        StringBuilder text = new StringBuilder();
        for (int depth = 0; thrown != null && depth < MOST_CAUSES; thrown = thrown.getCause(), depth++) {
            String message = thrown instanceof Exit ? thrown.getMessage() : thrown.toString();
            text.append(depth == 0 ? "" : "Caused by: ");
            text.append(message, 0, Math.min(message.length(), MESSAGE_CHARACTERS)).append('\n');
            appendFrames(text, thrown.getStackTrace());
            explanation = explanation.isEmpty() ? explain(thrown) : explanation;
        }
        return explanation + text;
    }

    /** Appends the stack down to the bot's outermost call; what lies below is the kit's. */
    private static void appendFrames(StringBuilder text, StackTraceElement[] frames) {
        int end = frames.length;
        while (end > 0 && (isKit(frames[end - 1]) || frames[end - 1].getModuleName() != null)) {
            end--;
        }
        Map<StackTraceElement, Integer> times = new HashMap<>();
        boolean folding = false;
        for (int i = 0, lines = 0; i < end && lines < MOST_LINES; i++) {
            if (isKit(frames[i])) {
                continue;
            }
            times.put(frames[i], times.getOrDefault(frames[i], 0) + 1);
            boolean repeated = times.get(frames[i]) > 2;
            if (!repeated || !folding) {
                text.append(repeated ? "\t[repeated frames left out]\n" : "\tat " + frames[i] + "\n");
                lines++;
            }
            folding = repeated;
        }
    }

    /** Returns a line about the limit or the rule that it ran into, or nothing. */
    private static String explain(Throwable thrown) {
        if (thrown instanceof StackOverflowError) {
            return "Stack overflow: the recursion is too deep. The stack has " + Player.STACK_MB + " MB.\n";
        }
        if (!(thrown instanceof IOException)) {
            return "";
        }
        if (thrown instanceof java.net.SocketException || thrown instanceof java.net.UnknownHostException) {
            return "A bot can't use the network.\n";
        }
        boolean refused = thrown instanceof java.nio.file.AccessDeniedException
                || thrown.toString().matches("(?s).*(Read-only file|Permission denied|not permitted|not implemented).*");
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getModuleName() == null) {
                break;
            }
            String call = frame.getClassName() + "." + frame.getMethodName();
            if (call.startsWith("java.lang.ProcessBuilder.")) {
                return "A bot can't start a process or another program. Call the code directly, or use threads.\n";
            }
            if (refused && call.matches("java\\..*(Output|Writer|RandomAccessFile|\\.(create|delete|write|move)).*")) {
                return "A bot can't create or change files. Keep data in variables, and print what you want to see.\n";
            }
        }
        return "";
    }

    private static boolean isKit(StackTraceElement frame) {
        return frame.getClassName().startsWith("kob.kit.") || frame.getClassName().equals(State.class.getName());
    }
}
