package kob;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kob.gomoku.Point;

/** What a bot is told on its turn: a JSON object, whose keys each game's rules list. */
public final class State {
    private final Map<String, Object> values;

    public State(Map<String, Object> values) {
        this.values = values;
    }

    public Set<String> keys() {
        return Collections.unmodifiableSet(values.keySet());
    }

    /** Whether the key is there and not null. */
    public boolean has(String key) {
        return values.get(key) != null;
    }

    /** The value as it came: a Map, List, String, Long, Double, Boolean or null. */
    public Object get(String key) {
        if (!values.containsKey(key)) {
            throw new IllegalArgumentException("The state has no \"" + key + "\". Its keys are " + keys() + ".");
        }
        return values.get(key);
    }

    public int getInt(String key) {
        return Math.toIntExact(getLong(key));
    }

    public long getLong(String key) {
        return as(Long.class, get(key), key, "a whole number");
    }

    public double getDouble(String key) {
        return as(Number.class, get(key), key, "a number").doubleValue();
    }

    public boolean getBoolean(String key) {
        return as(Boolean.class, get(key), key, "true or false");
    }

    public String getString(String key) {
        return as(String.class, get(key), key, "a string");
    }

    public int[] getInts(String key) {
        return ints(get(key), key, "a list of whole numbers");
    }

    /** A list of lists of whole numbers, such as a board or a list of cells. */
    public int[][] getIntRows(String key) {
        String expected = "a list of lists of whole numbers";
        List<?> items = as(List.class, get(key), key, expected);
        int[][] rows = new int[items.size()][];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = ints(items.get(i), key, expected);
        }
        return rows;
    }

    public Point[] getPoints(String key) {
        int[][] pairs = getIntRows(key);
        Point[] points = new Point[pairs.length];
        for (int i = 0; i < points.length; i++) {
            if (pairs[i].length != 2) {
                throw new IllegalArgumentException("The state's \"" + key + "\" is not a list of points.");
            }
            points[i] = new Point(pairs[i][0], pairs[i][1]);
        }
        return points;
    }

    /** A nested object. */
    public State getState(String key) {
        return state(get(key), key, "an object");
    }

    /** A list of nested objects. */
    public State[] getStates(String key) {
        String expected = "a list of objects";
        List<?> items = as(List.class, get(key), key, expected);
        State[] states = new State[items.size()];
        for (int i = 0; i < states.length; i++) {
            states[i] = state(items.get(i), key, expected);
        }
        return states;
    }

    @Override
    public String toString() {
        return values.toString();
    }

    @SuppressWarnings("unchecked")
    private static State state(Object value, String key, String expected) {
        return new State(as(Map.class, value, key, expected));
    }

    private static int[] ints(Object value, String key, String expected) {
        List<?> items = as(List.class, value, key, expected);
        int[] numbers = new int[items.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = Math.toIntExact(as(Long.class, items.get(i), key, expected));
        }
        return numbers;
    }

    private static <T> T as(Class<T> type, Object value, String key, String expected) {
        if (!type.isInstance(value)) {
            throw new IllegalArgumentException("The state's \"" + key + "\" is not " + expected + ".");
        }
        return type.cast(value);
    }
}
