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

    /** An upload has no file name, so its public classes may be called anything. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return kind == Kind.SOURCE && !simpleName.equals("module-info") && !simpleName.equals("package-info");
    }
}
