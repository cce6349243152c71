package kob.gomoku;

/** A place on a board, as Gomoku's move returns it. */
public final class Point {
    public final int row;
    public final int column;

    public Point(int row, int column) {
        this.row = row;
        this.column = column;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Point && ((Point) other).row == row && ((Point) other).column == column;
    }

    @Override
    public int hashCode() {
        return 31 * row + column;
    }

    @Override
    public String toString() {
        return row + "," + column;
    }
}
