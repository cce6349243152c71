// Checks or plays a JavaScript bot. Requests and replies are lines of JSON, both on standard input's socket.
"use strict";

const { createReadStream, readSync, writeSync } = require("node:fs");
const { Writable } = require("node:stream");
const { compileFunction } = require("node:vm");
const { parse, stringify } = JSON;

const FILE = "bot.js";
const NO_MOVE = "There is no function called move. Define it at the top level: function move(state) { ... }";
const EXPORT_KEYWORD = /^([ \t]*)(export[ \t]+(?:default[ \t]+)?(?=function|class|const|let|var)|export[ \t]*\{.*?\}|export default move\b)/gm;
const FIND_MOVE = "\n;return typeof move === 'function' ? move : (module.exports.move ?? module.exports);";
const DETAIL_BYTES = 3500;
const READY = '{"ready":true}\n';
const CHANNEL = 0;
const STDOUT = 1;
const STDERR = 2;

const compile = (source) => compileFunction(source, ["require", "module", "exports"], { filename: FILE });

function syntaxError(source) {
  try {
    compile(source);
  } catch (error) {
    return error;
  }
}

/** Returns the source's diagnostics, without running any of it. */
function check(source, program) {
  // Blanks keep every column where it was.
  const blanked = source.replace(EXPORT_KEYWORD, (_, indent, keyword) => indent + " ".repeat(keyword.length));
  const code = syntaxError(source) ? blanked : source;
  const error = syntaxError(code);
  if (error) {
    // The stack begins with the place, the line's text, and a caret beneath it.
    const [place, , underline = ""] = error.stack.split("\n");
    const line = Number(place.split(":")[1]) || null;
    return { diagnostics: [{ line, column: underline.indexOf("^") + 1 || null, message: error.message }] };
  }
  // Declaring it again is an error only if the source has declared it.
  if (!program && !syntaxError(`${code}\n;let move;`) && !/\bexports\b/.test(code)) {
    return { diagnostics: [{ line: null, column: null, message: NO_MOVE }] };
  }
  return { diagnostics: [], code };
}

function load(source) {
  const module = { exports: {} };
  const move = compile(source + FIND_MOVE).call(module.exports, require, module, module.exports);
  if (typeof move !== "function") throw new TypeError(NO_MOVE);
  return move;
}

/** Runs the source as a whole program, which the event loop then keeps going. */
function run(source) {
  // Node's own would not know the socket for one, since the sandbox lets it ask nothing about it.
  let stdin;
  Object.defineProperty(process, "stdin", { get: () => (stdin ??= createReadStream(null, { fd: CHANNEL, autoClose: false })) });
  process.on("uncaughtException", (thrown) => write(CHANNEL, `${crash(thrown)}\n`));
  const module = { exports: {} };
  require.main = module;
  write(CHANNEL, READY);
  compile(source).call(module.exports, require, module, module.exports);
}

function fault(kind, detail) {
  while (Buffer.byteLength(stringify(detail)) > DETAIL_BYTES) {
    detail = `${detail.slice(0, Math.min(DETAIL_BYTES, detail.length * 0.75))}[...]`;
  }
  return stringify({ fault: kind, detail });
}

function crash(thrown) {
  const lines = (thrown?.stack ?? `It threw ${require("node:util").inspect(thrown)}`).split("\n");
  const trace = lines.filter((line) => !line.includes(__filename) && !/^ +at .*\bnode:/.test(line)).join("\n");
  const memory = thrown instanceof RangeError && /allocation failed/i.test(thrown.message);
  return fault(memory ? "memory" : "crash", trace);
}

function reply(answer) {
  if (answer instanceof Promise) return fault("invalid", "move must return its answer, so it can't be async.");
  try {
    return `{"answer":${stringify(answer) ?? "null"}}`;
  } catch (error) {
    return fault("invalid", `The answer is not JSON: ${error.message}`);
  }
}

function write(descriptor, text) {
  const bytes = Buffer.from(text);
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(descriptor, bytes, sent);
}

function* requests() {
  const chunk = Buffer.allocUnsafe(64 * 1024);
  let unread = Buffer.alloc(0);
  for (let size; (size = readSync(CHANNEL, chunk)); ) {
    unread = Buffer.concat([unread, chunk.subarray(0, size)]);
    for (let end; (end = unread.indexOf("\n")) >= 0; unread = unread.subarray(end + 1)) {
      yield parse(unread.toString("utf8", 0, end));
    }
  }
}

// For a bot the event loop never turns, so prints must not wait for it.
for (const [name, fd] of Object.entries({ stdout: STDOUT, stderr: STDERR })) {
  const stream = new Writable({
    write(bytes, _, done) {
      write(fd, bytes);
      done();
    },
  });
  Object.defineProperty(process, name, { value: Object.assign(stream, { fd }) });
}
Error.stackTraceLimit = 20;

let source, move;
write(CHANNEL, READY);
for (const request of requests()) {
  if ("load" in request) {
    source = request.load;
  } else if ("engine" in request) {
    run(request.engine);
    break;
  } else if ("compile" in request) {
    write(CHANNEL, `${stringify({ build: check(request.compile, request.program) })}\n`);
  } else {
    let line;
    try {
      move ??= load(source);
      line = reply(move(request.state));
    } catch (thrown) {
      line = crash(thrown);
    }
    write(CHANNEL, `${line}\n`);
  }
}
