package kob.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;

/** A bot's standard streams. Prints go to the log, and the last word is kept, as a classic main answers with it. */
final class Console extends OutputStream {
    private static final OutputStream LOG = new FileOutputStream(FileDescriptor.out);

    static volatile Console current;

    private final byte[] word = new byte[256];
    private int length;
    private boolean betweenWords;
    private volatile boolean ended;

    /** Gives the bot new streams, as it may have closed the last ones. */
    static Console open(byte[] input) {
        current = new Console();
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(new PrintStream(current, true, UTF_8));
        System.setErr(new PrintStream(new Console(), true, UTF_8));
        return current;
    }

    /** Ends the capture: after System.exit, nothing counts as printed, even if the bot catches what we throw. */
    void end() {
        ended = true;
    }

    boolean ended() {
        return ended;
    }

    /** Returns the last word printed, or null if there is none. */
    synchronized String lastWord() {
        return length == 0 ? null : new String(Arrays.copyOf(word, length), UTF_8);
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int count) throws IOException {
        if (ended) {
            return;
        }
        LOG.write(bytes, offset, count);
        for (int i = offset; i < offset + count; i++) {
            boolean blank = (bytes[i] & 0xFF) <= ' ';
            if (!blank && betweenWords) {
                length = 0;
            }
            if (!blank && length < word.length) {
                word[length++] = bytes[i];
            }
            betweenWords = blank;
        }
    }
}
