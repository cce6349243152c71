package kob.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Points a class file's references to System.exit at Exit.exit. Recent JDKs have no security manager to trap it. */
final class ExitPatch {
    private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
    private static final int COUNT_AT = 8;
    /** The size of each other kind of constant, by its tag (JVM specification, 4.4). */
    private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final ByteBuffer file;
    /** Where each constant's content starts. */
    private final int[] starts;

    private ExitPatch(byte[] code) {
        file = ByteBuffer.wrap(code.clone());
        starts = new int[file.getChar(COUNT_AT)];
    }

    static byte[] apply(byte[] code) {
        return new ExitPatch(code).patched();
    }

    private byte[] patched() {
        List<Integer> methods = new ArrayList<>();
        int end = COUNT_AT + 2;
        for (int index = 1; index < starts.length; index++) {
            int tag = file.get(end++);
            starts[index] = end;
            if (tag == METHOD) {
                methods.add(end);
            } else if (tag == LONG || tag == DOUBLE) {
                index++;
            }
            end += tag == TEXT ? 2 + file.getChar(end) : SIZES[tag];
        }
        methods.removeIf(at -> !nameOf(at).equals("java/lang/System") || !nameOf(at + 2).equals("exit"));
        if (methods.isEmpty()) {
            return file.array();
        }

        // Two constants join the end of the pool: the name of our class, and the class.
        int nameIndex = starts.length, classIndex = nameIndex + 1;
        methods.forEach(at -> file.putChar(at, (char) classIndex));
        file.putChar(COUNT_AT, (char) (classIndex + 1));
        byte[] name = Exit.class.getName().replace('.', '/').getBytes(UTF_8);
        return ByteBuffer.allocate(file.capacity() + name.length + 6)
                .put(file.array(), 0, end)
                .put((byte) TEXT).putChar((char) name.length).put(name)
                .put((byte) CLASS).putChar((char) nameIndex)
                .put(file.array(), end, file.capacity() - end)
                .array();
    }

    /** The name of the class or member whose index is stored at this place. */
    private String nameOf(int at) {
        int text = starts[file.getChar(starts[file.getChar(at)])];
        return new String(file.array(), text + 2, file.getChar(text), UTF_8);
    }
}
