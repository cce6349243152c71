// Checks or plays a JavaScript bot. Requests and replies are lines of JSON, both on standard input's socket.
"use strict";

const fs = require("node:fs");
const { Writable } = require("node:stream");
const { FOLDER, check, loadMove, runProgram } = require("./javascript_modules.cjs");
const { readSync, writeSync } = fs;
const { parse, stringify } = JSON;

const MOST_FRAMES = 20;
const DETAIL_BYTES = 3500;
const READY = '{"ready":true}\n';
const CHANNEL = 0;
const STDOUT = 1;
const STDERR = 2;

/** Runs the code as a whole program, which the event loop then keeps going. */
function run(code) {
  // Node's own would not know the socket for one, since the sandbox lets it ask nothing about it.
  let stdin;
  Object.defineProperty(process, "stdin", { get: () => (stdin ??= fs.createReadStream(null, { fd: CHANNEL, autoClose: false })) });
  // A socket can't be opened by that name.
  const { open, openSync, readFile, readFileSync } = fs;
  const isStdin = (path) => path === "/dev/stdin";
  Object.assign(fs, {
    open: (path, ...rest) => (isStdin(path) ? process.nextTick(rest.at(-1), null, CHANNEL) : open(path, ...rest)),
    openSync: (path, ...rest) => (isStdin(path) ? CHANNEL : openSync(path, ...rest)),
    readFile: (path, ...rest) => readFile(isStdin(path) ? CHANNEL : path, ...rest),
    readFileSync: (path, ...rest) => readFileSync(isStdin(path) ? CHANNEL : path, ...rest),
  });
  // Standard output is the channel too, and is less likely to have been closed.
  process.on("uncaughtException", (thrown) => write(STDOUT, `${crash(thrown)}\n`));
  write(CHANNEL, READY);
  return runProgram(code);
}

function fault(kind, detail) {
  while (Buffer.byteLength(stringify(detail)) > DETAIL_BYTES) {
    detail = `${detail.slice(0, Math.min(DETAIL_BYTES, detail.length * 0.75))}[...]`;
  }
  return stringify({ fault: kind, detail });
}

/** Returns a line about the limit or the rule that it ran into, or nothing. */
function explain(thrown) {
  if (thrown instanceof RangeError && thrown.message.startsWith("Maximum call stack")) {
    return "Stack overflow: the recursion is too deep. The stack has 64 MB.\n";
  }
  const { code, syscall = "", path = "" } = thrown instanceof Error ? thrown : {};
  if (/^spawn/.test(syscall)) return "A bot can't start a process or another program. Call the code directly, or use threads.\n";
  if (/^(connect|listen|bind|getaddrinfo)/.test(syscall)) return "A bot can't use the network.\n";
  // A bot may read all of its own folder, so what is refused there is a write.
  const ownFile = !/^(\/|\.\.)/.test(String(path).replace(FOLDER, ""));
  const changes = /^(mkd|unlink|rename|rm|copyfile)/.test(syscall) || /\bat (Object\.)?(write|append)File/.test(thrown?.stack);
  if (code === "EROFS" || (/^(EACCES|EPERM|ENOSYS)$/.test(code) && (changes || (syscall === "open" && ownFile)))) {
    return "A bot can't create or change files. Keep data in variables, and print what you want to see.\n";
  }
  return "";
}

/** Returns the bot's own frames, each at most twice, with its paths relative. */
function trace(stack) {
  const lines = [];
  const times = new Map();
  const folded = "    [repeated frames left out]";
  for (const line of stack.split("\n")) {
    if (line.includes(__dirname) || /^ +at .*\bnode:|^node:/.test(line)) continue;
    if (/^ +at /.test(line)) times.set(line, (times.get(line) ?? 0) + 1);
    if (times.size > MOST_FRAMES) break;
    if (!(times.get(line) > 2)) lines.push(line.replaceAll(FOLDER, ""));
    else if (lines.at(-1) !== folded) lines.push(folded);
  }
  return lines.join("\n");
}

function crash(thrown) {
  const stack = String(thrown?.stack ?? `It threw ${require("node:util").inspect(thrown)}`);
  const memory = thrown instanceof RangeError && /allocation failed/i.test(thrown.message);
  return fault(memory ? "memory" : "crash", explain(thrown) + trace(stack));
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
Error.stackTraceLimit = 100;

async function serve() {
  let code, move;
  write(CHANNEL, READY);
  for (const request of requests()) {
    if ("load" in request) {
      code = request.load;
    } else if ("engine" in request) {
      return run(request.engine);
    } else if ("compile" in request) {
      write(CHANNEL, `${stringify({ build: check(request.compile, request.files, request.program) })}\n`);
    } else {
      let line;
      try {
        move ??= code.isModule ? await loadMove(code) : loadMove(code);
        line = reply(move(request.state));
      } catch (thrown) {
        line = crash(thrown);
      }
      write(CHANNEL, `${line}\n`);
    }
  }
}

serve();
