package kob.kit;

import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** Source text in memory. */
final class Source extends SimpleJavaFileObject {
    private final String text;

    Source(String name, String text) {
        super(URI.create("memory:///" + name + Kind.SOURCE.extension), Kind.SOURCE);
        this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    /** Accepts any name for a public class, since an upload has no file name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return kind == Kind.SOURCE && !simpleName.equals("module-info") && !simpleName.equals("package-info");
    }
}
