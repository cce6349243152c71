package kob.kit;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.Map;

/** Loads a bot's classes from memory. Each loader gives them fresh static fields. */
final class BotLoader extends ClassLoader {
    private final Map<String, byte[]> classes;

    BotLoader(Map<String, byte[]> classes) {
        super(BotLoader.class.getClassLoader());
        this.classes = classes;
    }

    /** Tries the bot's own classes first, which spares a failed search of the class path for each. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] code = classes.get(name);
        if (code == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, code, 0, code.length);
    }

    /** Finds a resource among the bot's files, as if its folder were on the class path. */
    @Override
    protected URL findResource(String name) {
        File file = new File(name);
        try {
            return file.exists() ? file.toURI().toURL() : null;
        } catch (MalformedURLException unusable) {
            return null;
        }
    }
}
