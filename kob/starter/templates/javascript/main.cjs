// Runs the bot on your own machine: main.cjs [STATES [ANSWERS]]
// It reads states as JSON and writes each answer as a line of JSON, by default on standard input and output.
// What the bot prints goes to standard error.
"use strict";

const { openSync, readFileSync, readSync, writeSync } = require("node:fs");
const { createRequire } = require("node:module");
const { dirname, join } = require("node:path");
const { compileFunction } = require("node:vm");

const EXPORT_KEYWORD = /^[ \t]*export(?:[ \t]+(?:default[ \t]+)?(?=function|class|const|let|var)|[ \t]*\{.*?\}| default move\b)/gm;
const FIND_MOVE = "\n;return typeof move === 'function' ? move : (module.exports.move ?? module.exports);";

/** Returns the bot's move function, with the bot's folder as the working folder. As on the site, it needs no export. */
function load(entry) {
  process.chdir(dirname(entry));
  const source = readFileSync(entry, "utf8").replace(/^\ufeff/, "").replace(EXPORT_KEYWORD, (text) => " ".repeat(text.length));
  const module = { exports: {} };
  const scope = { require: createRequire(entry), module, exports: module.exports, __filename: entry, __dirname: dirname(entry) };
  const body = compileFunction(source + FIND_MOVE, Object.keys(scope), { filename: entry });
  const move = body.apply(module.exports, Object.values(scope));
  if (typeof move !== "function") throw new TypeError("There is no function called move.");
  return move;
}

/** Yields each state, which may take several lines. */
function* readStates(descriptor) {
  const chunk = Buffer.alloc(64 * 1024);
  const decoder = new TextDecoder();
  let text = "";
  let depth = 0;
  for (let size; (size = readSync(descriptor, chunk)); ) {
    for (const letter of decoder.decode(chunk.subarray(0, size), { stream: true })) {
      text += letter;
      if (letter === "{") depth++;
      if (letter === "}" && --depth === 0) {
        yield JSON.parse(text);
        text = "";
      }
    }
  }
  if (text.trim()) throw new SyntaxError("The last state is not a whole JSON object.");
}

function play(getMove, statesFile, answersFile) {
  const states = statesFile ? openSync(statesFile, "r") : 0;
  const answers = answersFile ? openSync(answersFile, "w") : 1;
  if (!answersFile) Object.defineProperty(process, "stdout", { value: process.stderr });
  const move = getMove();
  for (const state of readStates(states)) {
    writeSync(answers, `${JSON.stringify(move(state)) ?? "null"}\n`);
  }
  process.exit(); // The bot may have left a timer.
}

module.exports = { load, play };
if (require.main === module) play(() => load(join(__dirname, "..", "bot.js")), ...process.argv.slice(2));
