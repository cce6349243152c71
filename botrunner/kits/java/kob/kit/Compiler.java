package kob.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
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

    private static final String ENTRY_POINT = "Bot.java";
    private static final Set<String> KIT_CLASSES = Set.of("kob.State", "kob.gomoku.Point");
    private static final String NO_BOT = "No class here is a bot. One top-level class needs the method"
            + " public String move(kob.State state) and a constructor without arguments."
            + " A classic bot implements BotInterface or Supplier<Integer>, or has a main method.";

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final JavaFileManager files = new MemoryOutput(javac.getStandardFileManager(null, Locale.ROOT, UTF_8));
    private final Map<String, byte[]> classes = new LinkedHashMap<>();
    private final List<Map<String, Object>> errors = new ArrayList<>();
    private final List<Outline> outlines = new ArrayList<>();
    private final List<Source> sources = new ArrayList<>();
    private boolean droppedImport;

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        Compiler compiler = new Compiler();
        Channel channel = new Channel();
        Map<String, Object> request = channel.receive();
        if (request == null) {
            return;
        }
        Map<String, Object> build = new HashMap<>();
        try {
            build.put("code", compiler.compile((String) request.get("compile"), (List<?>) request.get("files")));
        } catch (RuntimeException | LinkageError | VirtualMachineError failure) {
            compiler.error("The compiler gave up on this source: " + failure);
        }
        build.put("diagnostics", compiler.errors);
        channel.send(JsonWriter.write(Map.of("build", build)));
        channel.receive(); // The runner ends us once it has read the reply.
    }

    private Map<String, Object> compile(String text, List<?> paths) throws IOException, ClassNotFoundException {
        read(text, paths);
        // All of them first, as a class may be named only in a string. A test that needs JUnit then stops nothing.
        List<Outline> reachable = Outline.reachable(outlines);
        if (compile(outlines) || reachable.size() < outlines.size() && compile(reachable)) {
            return link();
        }
        if (errors.isEmpty()) {
            error("The compiler gave up on this source. It may be nested too deeply.");
        }
        return null;
    }

    /** Outlines the entry point and then the other sources, but for copies of the kit's. */
    private void read(String text, List<?> paths) throws IOException {
        for (Object each : paths) {
            String path = (String) each;
            if (path.endsWith(".java") && !path.matches("(.*/)?(module|package)-info\\.java")) {
                String content = new String(Files.readAllBytes(Path.of(path)), UTF_8);
                sources.add(new Source(path, content.startsWith("\uFEFF") ? content.substring(1) : content));
            }
        }
        // Of two files with the same class, the deeper is the likelier to be an old copy.
        sources.sort(Comparator.comparing(source -> source.path.split("/").length));
        sources.add(0, new Source(ENTRY_POINT, text));
        JavacTask parser = task(sources);
        SourcePositions positions = Trees.instance(parser).getSourcePositions();
        int index = 0;
        for (CompilationUnitTree unit : parser.parse()) {
            Outline outline = new Outline(sources.get(index++), unit, positions);
            if (outlines.isEmpty() || outline.classes.stream().noneMatch(Compiler::isKit)) {
                outlines.add(outline);
            }
        }
    }

    private static boolean isKit(String name) {
        return KIT_CLASSES.contains(name) || name.startsWith("kob.kit.");
    }

    private boolean compile(List<Outline> chosen) {
        List<Source> compiled = new ArrayList<>();
        chosen.forEach(outline -> compiled.add(outline.source));
        compiled.addAll(BotInterfaces.neededBy(chosen));
        boolean succeeded;
        do {
            errors.clear();
            classes.clear();
            droppedImport = false;
            succeeded = task(compiled).call();
        } while (droppedImport);
        return succeeded;
    }

    private JavacTask task(List<Source> compiled) {
        return (JavacTask) javac.getTask(null, files, this::report, OPTIONS, null, compiled);
    }

    /** Picks the class to call from the entry point's, and encodes them all. */
    private Map<String, Object> link() throws ClassNotFoundException {
        BotLoader loader = new BotLoader(classes);
        List<Class<?>> topLevel = new ArrayList<>();
        Map<String, String> encoded = new HashMap<>();
        for (String name : classes.keySet()) {
            encoded.put(name, Base64.getEncoder().encodeToString(classes.get(name)));
            if (outlines.get(0).classes.contains(name)) {
                topLevel.add(loader.loadClass(name));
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
        error(NO_BOT);
        return null;
    }

    private void report(Diagnostic<? extends JavaFileObject> diagnostic) {
        if (diagnostic.getKind() != Diagnostic.Kind.ERROR) {
            return;
        }
        String message = diagnostic.getMessage(Locale.ROOT);
        long position = diagnostic.getPosition();
        if (!sources.contains(diagnostic.getSource()) || position == Diagnostic.NOPOS) {
            error(message);
            return;
        }
        Source source = (Source) diagnostic.getSource();
        // The compiler's own column counts a tab as up to eight.
        String text = source.getCharContent(true);
        int at = (int) position;
        int lineBreak = Math.max(text.lastIndexOf('\n', at - 1), text.lastIndexOf('\r', at - 1));
        Map<String, Object> error = error(message);
        error.put("file", source.path.equals(ENTRY_POINT) ? null : source.path);
        error.put("line", diagnostic.getLineNumber());
        error.put("column", at - lineBreak);
        for (Outline outline : outlines) {
            if (outline.source == source) {
                droppedImport |= outline.dropUnusedImport(position);
            }
        }
    }

    /** Adds an error, as yet without a place. */
    private Map<String, Object> error(String message) {
        Map<String, Object> error = new HashMap<>();
        error.put("line", null);
        error.put("column", null);
        error.put("message", message);
        errors.add(error);
        return error;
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
