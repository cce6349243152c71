package kob.kit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the runner's requests, which are valid JSON without white space. The JDK has no parser of its own. */
final class JsonReader {
    private final String text;
    private int at;

    JsonReader(String text) {
        this.text = text;
    }

    Map<String, Object> object() {
        Map<String, Object> members = new LinkedHashMap<>();
        at++;
        while (!skip('}')) {
            String key = string();
            skip(':');
            members.put(key, value());
            skip(',');
        }
        return members;
    }

    private List<Object> array() {
        List<Object> items = new ArrayList<>();
        at++;
        while (!skip(']')) {
            items.add(value());
            skip(',');
        }
        return items;
    }

    private Object value() {
        switch (text.charAt(at)) {
            case '{':
                return object();
            case '[':
                return array();
            case '"':
                return string();
            case 't':
                at += "true".length();
                return true;
            case 'f':
                at += "false".length();
                return false;
            case 'n':
                at += "null".length();
                return null;
            default:
                return number();
        }
    }

    private Object number() {
        int start = at;
        boolean whole = true;
        for (char c; (c = text.charAt(at)) != ',' && c != ']' && c != '}'; at++) {
            whole &= c != '.' && c != 'e' && c != 'E';
        }
        if (whole) {
            try {
                return Long.parseLong(text, start, at, 10);
            } catch (NumberFormatException tooBig) {
                // It becomes a double, as in the other kits that have no such integer.
            }
        }
        return Double.parseDouble(text.substring(start, at));
    }

    private String string() {
        StringBuilder result = new StringBuilder();
        at++;
        for (char c; (c = text.charAt(at++)) != '"'; ) {
            result.append(c == '\\' ? escape() : c);
        }
        return result.toString();
    }

    private char escape() {
        char letter = text.charAt(at++);
        if (letter == 'u') {
            at += 4;
            return (char) Integer.parseInt(text, at - 4, at, 16);
        }
        int index = "bfnrt".indexOf(letter);
        return index < 0 ? letter : "\b\f\n\r\t".charAt(index);
    }

    private boolean skip(char expected) {
        boolean found = text.charAt(at) == expected;
        if (found) {
            at++;
        }
        return found;
    }
}
