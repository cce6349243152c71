package kob.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.Map;

/** Lines of JSON to and from the runner, both on standard input's socket. */
final class Channel {
    private final BufferedReader requests =
            new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in), UTF_8));
    private final OutputStream replies = new FileOutputStream(FileDescriptor.in);

    Channel() throws IOException {
        sayReady();
    }

    void sayReady() throws IOException {
        send(JsonWriter.write(Map.of("ready", true)));
    }

    /** Returns the next request, or null once the runner is gone. */
    Map<String, Object> receive() throws IOException {
        String line = requests.readLine();
        return line == null ? null : new JsonReader(line).object();
    }

    void send(String json) throws IOException {
        replies.write((json + "\n").getBytes(UTF_8));
    }
}
