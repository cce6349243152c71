import java.util.*;

public class Brain {
    static final Set<Integer> taken = new HashSet<>();

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String[] words = input.nextLine().split("[ ,]");
            switch (words[0]) {
                case "START": System.out.println("OK"); break;
                case "END": System.exit(0);
                case "INFO": case "BOARD": break;
                case "TURN": note(words[1], words[2]);
                case "BEGIN": case "DONE": move(); break;
                default: note(words[0], words[1]);
            }
        }
    }

    static void note(String x, String y) {
        taken.add(Integer.parseInt(y) * 15 + Integer.parseInt(x));
    }

    static void move() {
        int cell = 0;
        while (!taken.add(cell)) cell++;
        System.err.println("thinking");
        System.out.println("MESSAGE " + taken.size() + " stones\n" + cell % 15 + "," + cell / 15);
    }
}
