package kob.kit;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Map;
import kob.gomoku.Point;

/** Writes JSON in ASCII. A value that has no JSON form is an IllegalArgumentException. */
final class JsonWriter {
    private static final int DEEPEST = 32;

    private final StringBuilder out = new StringBuilder();

    static String write(Object value) {
        JsonWriter writer = new JsonWriter();
        writer.value(value, 0);
        return writer.out.toString();
    }

    private void value(Object value, int depth) {
        if (depth > DEEPEST) {
            throw new IllegalArgumentException("it is nested too deeply");
        } else if (value == null || value instanceof Boolean || value instanceof Number) {
            out.append(value);
        } else if (value instanceof CharSequence || value instanceof Character || value instanceof Enum) {
            string(value.toString());
        } else if (value instanceof Point) {
            array(new int[] {((Point) value).row, ((Point) value).column}, depth);
        } else if (value instanceof Map) {
            object((Map<?, ?>) value, depth);
        } else if (value instanceof Collection) {
            array(((Collection<?>) value).toArray(), depth);
        } else if (value.getClass().isArray()) {
            array(value, depth);
        } else {
            throw new IllegalArgumentException("it holds a " + value.getClass().getName());
        }
    }

    private void object(Map<?, ?> members, int depth) {
        String separator = "";
        out.append('{');
        for (Map.Entry<?, ?> member : members.entrySet()) {
            out.append(separator);
            string(String.valueOf(member.getKey()));
            out.append(':');
            value(member.getValue(), depth + 1);
            separator = ",";
        }
        out.append('}');
    }

    private void array(Object items, int depth) {
        out.append('[');
        for (int i = 0; i < Array.getLength(items); i++) {
            out.append(i == 0 ? "" : ",");
            value(Array.get(items, i), depth + 1);
        }
        out.append(']');
    }

    private void string(String text) {
        out.append('"');
        for (char c : text.toCharArray()) {
            if (c == '"' || c == '\\') {
                out.append('\\').append(c);
            } else if (c < ' ' || c > '~') {
                out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                out.append(c);
            }
        }
        out.append('"');
    }
}
