#!/usr/bin/env node
const taken = new Set();
const note = (point) => taken.add(point.split(",", 2).join());

function move() {
  let cell = 0;
  const point = () => `${cell % 15},${Math.floor(cell / 15)}`;
  while (taken.has(point())) cell++;
  note(point());
  console.error("thinking");
  console.log(`MESSAGE ${taken.size} stones\n${point()}`);
}

if (require.main === module) {
  require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const [command, point] = line.split(" ");
    if (command === "START") console.log("OK");
    if (command === "END") process.exit(0);
    if (command === "TURN") note(point);
    if (/^\d/.test(command)) note(command);
    if (["BEGIN", "TURN", "DONE"].includes(command)) setTimeout(move, 1);
  });
}
