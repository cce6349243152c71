package kob.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** The program that compiles one Java bot, in memory. It runs none of the bot's code. */
public final class Compiler {
    /** The usual way of joining strings is linked anew for each class loader, which is each move of a classic bot. */
    private static final List<String> OPTIONS = List.of("-proc:none", "-g", "-nowarn", "-XDstringConcat=inline");

    private static final String NO_BOT = "No class here is a bot. One top-level class needs the method"
            + " public String move(kob.State state) and a constructor without arguments."
            + " A classic bot implements BotInterface or Supplier<Integer>, or has a main method.";

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final JavaFileManager files = new MemoryOutput(javac.getStandardFileManager(null, Locale.ROOT, UTF_8));
    private final Map<String, byte[]> classes = new LinkedHashMap<>();
    private final List<Map<String, Object>> errors = new ArrayList<>();
    private Source bot;

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        Compiler compiler = new Compiler();
        Channel channel = new Channel();
        Map<String, Object> request = channel.receive();
        if (request == null) {
            return;
        }
        Map<String, Object> build = new HashMap<>();
        try {
            build.put("code", compiler.compile((String) request.get("compile")));
        } catch (RuntimeException | LinkageError | VirtualMachineError failure) {
            compiler.error(null, null, "The compiler gave up on this source: " + failure);
        }
        build.put("diagnostics", compiler.errors);
        channel.send(JsonWriter.write(Map.of("build", build)));
        channel.receive(); // The runner ends us once it has read the reply.
    }

    private Map<String, Object> compile(String text) throws IOException, ClassNotFoundException {
        bot = new Source("Bot", text);
        CompilationUnitTree unit = task(List.of(bot)).parse().iterator().next();
        if (!errors.isEmpty()) {
            return null;
        }
        List<Source> sources = BotInterfaces.neededBy(unit);
        sources.add(0, bot);
        if (task(sources).call()) {
            return link();
        }
        if (errors.isEmpty()) {
            error(null, null, "The compiler gave up on this source. It may be nested too deeply.");
        }
        return null;
    }

    private JavacTask task(List<Source> sources) {
        return (JavacTask) javac.getTask(null, files, this::report, OPTIONS, null, sources);
    }

    /** Picks the class to call, and encodes them all. */
    private Map<String, Object> link() throws ClassNotFoundException {
        BotLoader loader = new BotLoader(classes);
        List<Class<?>> topLevel = new ArrayList<>();
        Map<String, String> encoded = new HashMap<>();
        for (String name : classes.keySet()) {
            encoded.put(name, Base64.getEncoder().encodeToString(classes.get(name)));
            Class<?> type = loader.loadClass(name);
            if (type.getEnclosingClass() == null) {
                topLevel.add(type);
            }
        }
        topLevel.sort(Comparator.comparing(type -> !Modifier.isPublic(type.getModifiers())));
        String main = topLevel.stream().filter(Form.MAIN::fits).map(Class::getName).findFirst().orElse("");
        // The first two forms can only be bots, while any helper may be a Supplier or have a main.
        for (List<Form> forms : List.of(List.of(Form.NATIVE, Form.BOT_INTERFACE), List.of(Form.SUPPLIER, Form.MAIN))) {
            for (Class<?> type : topLevel) {
                for (Form form : forms) {
                    if (form.fits(type)) {
                        return Map.of("form", form.name(), "entry", type.getName(), "main", main, "classes", encoded);
                    }
                }
            }
        }
        error(null, null, NO_BOT);
        return null;
    }

    private void report(Diagnostic<? extends JavaFileObject> diagnostic) {
        if (diagnostic.getKind() != Diagnostic.Kind.ERROR) {
            return;
        }
        String message = diagnostic.getMessage(Locale.ROOT);
        if (diagnostic.getSource() != bot || diagnostic.getPosition() == Diagnostic.NOPOS) {
            error(null, null, message);
            return;
        }
        // The compiler's own column counts a tab as up to eight.
        String text = bot.getCharContent(true).toString();
        int at = (int) diagnostic.getPosition();
        int lineBreak = Math.max(text.lastIndexOf('\n', at - 1), text.lastIndexOf('\r', at - 1));
        error(diagnostic.getLineNumber(), at - lineBreak, message);
    }

    private void error(Long line, Integer column, String message) {
        Map<String, Object> error = new HashMap<>();
        error.put("line", line);
        error.put("column", column);
        error.put("message", message);
        errors.add(error);
    }

    private final class MemoryOutput extends ForwardingJavaFileManager<JavaFileManager> {
        MemoryOutput(JavaFileManager standard) {
            super(standard);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:///output.class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(name, ExitPatch.apply(toByteArray()));
                        }
                    };
                }
            };
        }
    }
}
