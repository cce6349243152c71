// Thinks for `think_ms` of CPU time, and leaves a thread that would think on between turns.
import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;

class Thinker {
    final OperatingSystemMXBean system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();

    int move(kob.State state) {
        long until = system.getProcessCpuTime() + state.getLong("think_ms") * 1_000_000;
        if (state.getInt("step") == 1) {
            new Thread(() -> { while (true) {} }).start();
        }
        while (system.getProcessCpuTime() < until) {}
        return 0;
    }
}
