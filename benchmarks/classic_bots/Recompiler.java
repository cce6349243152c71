import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** For each position that it reads, compiles SearchBot anew in memory, loads it and prints its move. */
public class Recompiler {
    public static void main(String[] arguments) throws Exception {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        // Kept between moves, which makes compiling cheaper than it would be with a new one each time.
        StandardJavaFileManager disk = javac.getStandardFileManager(null, null, null);
        BufferedReader positions = new BufferedReader(new InputStreamReader(System.in));
        for (String position; (position = positions.readLine()) != null; ) {
            Class<?> bot = compile(javac, disk, arguments[0]).loadClass("SearchBot");
            System.out.println(bot.getMethod("nextMove", String.class).invoke(bot.getConstructor().newInstance(), position));
        }
    }

    static ClassLoader compile(JavaCompiler javac, StandardJavaFileManager disk, String file) {
        Map<String, ByteArrayOutputStream> classes = new HashMap<>();
        JavaFileManager memory = new ForwardingJavaFileManager<JavaFileManager>(disk) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location at, String name, JavaFileObject.Kind kind, FileObject from) {
                return new SimpleJavaFileObject(URI.create("memory:///" + name), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        javac.getTask(null, memory, null, List.of("-proc:none"), null, disk.getJavaFileObjects(file)).call();
        return new ClassLoader() {
            @Override
            protected Class<?> findClass(String name) {
                byte[] code = classes.get(name).toByteArray();
                return defineClass(name, code, 0, code.length);
            }
        };
    }
}
