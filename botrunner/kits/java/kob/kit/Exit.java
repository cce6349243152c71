package kob.kit;

/** What System.exit becomes in a bot, so that it ends the move and not the process. */
public final class Exit extends Error {
    private static final long serialVersionUID = 1;

    private Exit(int status) {
        super("System.exit(" + status + ") was called");
    }

    public static void exit(int status) {
        if (Console.current == null) { // An engine is a program of its own.
            System.out.flush();
            Runtime.getRuntime().halt(status);
        }
        Console.current.end();
        throw new Exit(status);
    }
}
