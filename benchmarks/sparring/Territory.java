// A sparring bot that compares territory: a cell belongs to the head that is nearer to it. It takes the move that
// leaves it the greatest lead after the opponent's best reply, and among equals keeps to the walls, to waste no room.

package com.kob.botrunningsystem.utils;

import java.util.ArrayDeque;
import java.util.Arrays;

public class Territory implements BotInterface {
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
        int best = Integer.MIN_VALUE;
        for (int direction = 0; direction < 4; direction++) {
            int cell = myHead + OFFSETS[direction];
            if (freeFrom[cell] <= step) {
                // There are at most three exits, so they only break ties.
                int value = 4 * worstLead(cell, step) - exits(cell, step + 1);
                if (value > best) {
                    best = value;
                    choice = direction;
                }
            }
        }
        return choice;
    }

    private int worstLead(int mine, int step) {
        int worst = WIN;
        int mineBefore = freeFrom[mine];
        freeFrom[mine] = leftOn(step);
        for (int offset : OFFSETS) {
            int theirs = theirHead + offset;
            int before = freeFrom[theirs];
            if (before <= step) {
                freeFrom[theirs] = leftOn(step);
                worst = Math.min(worst, lead(mine, theirs, step + 1));
                freeFrom[theirs] = before;
            }
        }
        freeFrom[mine] = mineBefore;
        return worst;
    }

    /** How many more cells are nearer to our head than to theirs. */
    private int lead(int mine, int theirs, int step) {
        int myExits = exits(mine, step);
        int theirExits = exits(theirs, step);
        if (myExits == 0 || theirExits == 0) {
            return Integer.signum(myExits - theirExits) * WIN;
        }
        int[] fromMine = distances(mine, step);
        int[] fromTheirs = distances(theirs, step);
        int lead = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            lead += Integer.compare(fromTheirs[cell], fromMine[cell]);
        }
        return lead;
    }

    /** The distance from a head to each cell, through the cells that are free on this step. */
    private int[] distances(int head, int step) {
        int[] distances = new int[CELLS];
        Arrays.fill(distances, NEVER);
        distances[head] = 0;
        ArrayDeque<Integer> queue = new ArrayDeque<>();
        queue.add(head);
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            for (int offset : OFFSETS) {
                int next = cell + offset;
                if (freeFrom[next] <= step && distances[next] == NEVER) {
                    distances[next] = distances[cell] + 1;
                    queue.add(next);
                }
            }
        }
        return distances;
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
