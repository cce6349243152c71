// Runs a bot through the local main: ENTRY STEP PORT STATES ANSWERS
// On that step it waits for a debugger on the port, and stops in move. On step 0 it never stops.
"use strict";

const inspector = require("node:inspector");
const { load, play } = require("./main.cjs");

const [entry, step, port, ...files] = process.argv.slice(2);

function stopping(move) {
  return (state) => {
    if (state.step !== Number(step)) return move(state);
    inspector.open(Number(port), "127.0.0.1", true);
    const session = new inspector.Session();
    session.connect();
    session.post("Debugger.enable");
    // The protocol reaches a function only through an expression. Within one thread, its replies come at once.
    globalThis.kobMove = move;
    session.post("Runtime.evaluate", { expression: "kobMove" }, (_, { result }) => {
      session.post("Debugger.setBreakpointOnFunctionCall", { objectId: result.objectId });
    });
    session.on("Debugger.paused", ({ params }) => {
      for (const breakpointId of params.hitBreakpoints ?? []) session.post("Debugger.removeBreakpoint", { breakpointId });
    });
    return move(state);
  };
}

play(async () => stopping(await load(entry)), ...files);
