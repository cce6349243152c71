import java.util.ArrayList;
import java.util.List;

interface BotInterface {
    Integer nextMove(String input);
}

/** A classic bot of the usual kind: it takes the move from which most paths of nine steps lead on. */
public class SearchBot implements BotInterface {
    static final int DEPTH = 9, ROWS = 13, COLUMNS = 14;
    static final int[] STEPS = {-COLUMNS, 1, COLUMNS, -1};
    static boolean[] blocked = new boolean[ROWS * COLUMNS];

    public Integer nextMove(String input) {
        String[] parts = input.split("#");
        for (int cell = 0; cell < blocked.length; cell++) {
            blocked[cell] = parts[0].charAt(cell) == '1';
        }
        int head = block(parts[1], parts[2], parts[3]);
        block(parts[4], parts[5], parts[6]);
        int best = 0, most = -1;
        for (int direction = 0; direction < 4; direction++) {
            int paths = paths(head + STEPS[direction], DEPTH);
            if (paths > most) {
                best = direction;
                most = paths;
            }
        }
        return best;
    }

    /** Marks a snake's cells, and gives its head. */
    static int block(String row, String column, String moves) {
        List<Integer> body = new ArrayList<>();
        body.add(Integer.parseInt(row) * COLUMNS + Integer.parseInt(column));
        for (int step = 1; step < moves.length() - 1; step++) {
            body.add(body.get(body.size() - 1) + STEPS[moves.charAt(step) - '0']);
            if (step > 10 && step % 3 != 1) {
                body.remove(0);
            }
        }
        for (int cell : body) {
            blocked[cell] = true;
        }
        return body.get(body.size() - 1);
    }

    static int paths(int cell, int depth) {
        if (blocked[cell]) {
            return 0;
        }
        int count = 1;
        if (depth > 1) {
            blocked[cell] = true;
            for (int step : STEPS) {
                count += paths(cell + step, depth - 1);
            }
            blocked[cell] = false;
        }
        return count;
    }
}
