"""Like the others here, it takes the first empty point in reading order."""

import sys

taken = set()


def move():
    x, y = next((x, y) for y in range(15) for x in range(15) if (x, y) not in taken)
    taken.add((x, y))
    print("thinking", file=sys.stderr)
    print(f"MESSAGE {len(taken)} stones\n{x},{y}", flush=True)


def note(point):
    taken.add(tuple(map(int, point.split(",")[:2])))


if __name__ == "__main__":
    while (words := input().split())[0] != "END":
        if words[0] == "START":
            print("OK", flush=True)
        elif words[0] == "BOARD":
            while (line := input().strip()) != "DONE":
                note(line)
        elif words[0] == "TURN":
            note(words[1])
        if words[0] in ("BEGIN", "TURN", "BOARD"):
            move()
