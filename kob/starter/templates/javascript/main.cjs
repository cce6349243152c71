// Runs the bot on your own machine: node --experimental-vm-modules main.cjs [STATES [ANSWERS]]
// It reads states as JSON and writes each answer as a line of JSON, by default on standard input and output.
// What the bot prints goes to standard error.
"use strict";

const { openSync, readFileSync, readSync, writeSync } = require("node:fs");
const { dirname, join } = require("node:path");
const { pathToFileURL } = require("node:url");

/** Loads the bot as the site does, with its folder as the working folder, and returns its move or a promise of it. */
function load(entry) {
  process.chdir(dirname(entry));
  const { check, loadMove } = require("./javascript_modules.cjs"); // It takes the working folder as the bot's.
  const { code, diagnostics } = check(readFileSync(entry, "utf8").replace(/^\ufeff/, ""), [], false);
  for (const { line, message } of diagnostics) console.error(`${entry}:${line ?? 1}: ${message}`);
  if (diagnostics.length) process.exit(1);
  // The comment tells a debugger which file this is.
  return loadMove({ ...code, source: `${code.source}\n//# sourceURL=${pathToFileURL(entry)}` });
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

async function play(getMove, statesFile, answersFile) {
  const states = statesFile ? openSync(statesFile, "r") : 0;
  const answers = answersFile ? openSync(answersFile, "w") : 1;
  if (!answersFile) Object.defineProperty(process, "stdout", { value: process.stderr });
  const move = await getMove();
  for (const state of readStates(states)) {
    writeSync(answers, `${JSON.stringify(move(state)) ?? "null"}\n`);
  }
  process.exit(); // The bot may have left a timer.
}

module.exports = { load, play };
if (require.main === module) play(() => load(join(__dirname, "..", "bot.js")), ...process.argv.slice(2));
