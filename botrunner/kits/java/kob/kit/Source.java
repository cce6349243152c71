package kob.kit;

import java.net.URI;
import java.net.URISyntaxException;
import javax.tools.SimpleJavaFileObject;

/** Source text in memory. */
final class Source extends SimpleJavaFileObject {
    final String path;
    private final StringBuilder text;

    Source(String path, String text) {
        super(uriOf(path), Kind.SOURCE);
        this.path = path;
        this.text = new StringBuilder(text);
    }

    /** Replaces a part with spaces, which keeps every line and column where it was. Returns whether any changed. */
    boolean blank(int start, int end) {
        boolean changed = false;
        for (int at = start; at < end; at++) {
            if (text.charAt(at) > ' ') {
                text.setCharAt(at, ' ');
                changed = true;
            }
        }
        return changed;
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        return text.toString();
    }

    /** Accepts any name for a public class, since a pasted source has no file name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return kind == Kind.SOURCE && !simpleName.equals("module-info") && !simpleName.equals("package-info");
    }

    private static URI uriOf(String path) {
        try {
            return new URI("memory", null, "/" + path, null);
        } catch (URISyntaxException impossible) { // This constructor quotes whatever needs it.
            throw new IllegalArgumentException(impossible);
        }
    }
}
