// A snake bot. move() is called once a step, and what you print goes to your log.
//
//   state.getIntRows("walls")     13 rows of 14 numbers, 1 for a wall
//   state.getIntRows("you")       your cells as {row, column}, head first
//   state.getIntRows("opponent")  the same for the other snake
//   state.getBoolean("grows")     whether the tails stay where they are on this step

import kob.State;

public class Bot {
    static final String[] NAMES = {"up", "right", "down", "left"};
    static final int[] DOWN = {-1, 0, 1, 0};
    static final int[] RIGHT = {0, 1, 0, -1};

    // Go where there is most room.
    public String move(State state) {
        int[][] blocked = state.getIntRows("walls");
        int[][] you = state.getIntRows("you");
        int[][] opponent = state.getIntRows("opponent");
        for (int[][] snake : new int[][][] {you, opponent}) {
            // A tail that moves on leaves its cell free.
            int length = state.getBoolean("grows") ? snake.length : snake.length - 1;
            for (int i = 0; i < length; i++) {
                blocked[snake[i][0]][snake[i][1]] = 1;
            }
        }

        String best = "up";
        int bestScore = 0;
        for (int d = 0; d < 4; d++) {
            int row = you[0][0] + DOWN[d];
            int column = you[0][1] + RIGHT[d];
            int score = room(blocked, row, column, new boolean[13][14]);
            if (score > bestScore) {
                best = NAMES[d];
                bestScore = score;
            }
        }
        return best;
    }

    // Count the free cells that can be reached from this one.
    int room(int[][] blocked, int row, int column, boolean[][] seen) {
        if (blocked[row][column] == 1 || seen[row][column]) {
            return 0;
        }
        seen[row][column] = true;
        int count = 1;
        for (int d = 0; d < 4; d++) {
            count += room(blocked, row + DOWN[d], column + RIGHT[d], seen);
        }
        return count;
    }
}
