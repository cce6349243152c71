// A sparring bot of the strongest kind that is commonly published: alpha-beta to a fixed depth of ten, which judges a
// position by the moves open to the heads. As in those bots, each of the ten is a move by both snakes.

package com.kob.botrunningsystem.utils;

public class AlphaBeta implements BotInterface {
    private static final int DEPTH = 10;
    private static final int COLUMNS = 14;
    private static final int CELLS = 13 * COLUMNS;
    private static final int[] OFFSETS = {-COLUMNS, 1, COLUMNS, -1};
    private static final int NEVER = Integer.MAX_VALUE;
    private static final int WIN = 10_000;

    /** For each cell, the first step on which a head may enter it. */
    private final int[] freeFrom = new int[CELLS];
    private int played;
    private int myHead;
    private int theirHead;

    @Override
    public Integer nextMove(String input) {
        read(input);
        int step = played + 1;
        int choice = 0;
        int best = -WIN;
        for (int direction = 0; direction < 4; direction++) {
            int cell = myHead + OFFSETS[direction];
            if (freeFrom[cell] <= step) {
                int value = theirTurn(cell, theirHead, step, best, WIN);
                if (value > best) {
                    best = value;
                    choice = direction;
                }
            }
        }
        return choice;
    }

    private int myTurn(int mine, int theirs, int step, int alpha, int beta) {
        int myExits = exits(mine, step);
        int theirExits = exits(theirs, step);
        if (myExits == 0 || theirExits == 0) {
            // A draw if both are stuck. Otherwise the sooner a win, and the later a loss, the better.
            return Integer.signum(myExits - theirExits) * (WIN - step);
        }
        if (step > played + DEPTH) {
            return myExits - theirExits;
        }
        for (int offset : OFFSETS) {
            if (alpha < beta && freeFrom[mine + offset] <= step) {
                alpha = Math.max(alpha, theirTurn(mine + offset, theirs, step, alpha, beta));
            }
        }
        return alpha;
    }

    /** Moves our head to the given cell, and tries each reply. The heads can never want the same cell. */
    private int theirTurn(int mine, int theirs, int step, int alpha, int beta) {
        int mineBefore = freeFrom[mine];
        freeFrom[mine] = leftOn(step);
        for (int offset : OFFSETS) {
            int cell = theirs + offset;
            int before = freeFrom[cell];
            if (alpha < beta && before <= step) {
                freeFrom[cell] = leftOn(step);
                beta = Math.min(beta, myTurn(mine, cell, step + 1, alpha, beta));
                freeFrom[cell] = before;
            }
        }
        freeFrom[mine] = mineBefore;
        return beta;
    }

    private int exits(int head, int step) {
        int count = 0;
        for (int offset : OFFSETS) {
            count += freeFrom[head + offset] <= step ? 1 : 0;
        }
        return count;
    }

    /** Reads "map#row#column#(moves)#row#column#(moves)", ours first. */
    private void read(String input) {
        String[] fields = input.split("#");
        for (int cell = 0; cell < CELLS; cell++) {
            freeFrom[cell] = fields[0].charAt(cell) == '1' ? NEVER : 0;
        }
        played = fields[3].length() - 2;
        myHead = trace(fields[1], fields[2], fields[3]);
        theirHead = trace(fields[4], fields[5], fields[6]);
    }

    /** Lays a snake on the board, and gives its head. */
    private int trace(String row, String column, String moves) {
        int cell = Integer.parseInt(row) * COLUMNS + Integer.parseInt(column);
        freeFrom[cell] = Math.max(freeFrom[cell], leftOn(0));
        for (int step = 1; step <= played; step++) {
            cell += OFFSETS[moves.charAt(step) - '0'];
            freeFrom[cell] = Math.max(freeFrom[cell], leftOn(step));
        }
        return cell;
    }

    /** The step on which the tail leaves the cell that the head took on this one. Tails move on 11, 12, 14, 15... */
    private static int leftOn(int step) {
        return 11 + step + step / 2;
    }
}
