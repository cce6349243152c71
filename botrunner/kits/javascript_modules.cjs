// Checks and loads a JavaScript bot's files. Each is CommonJS or an ES module, by its syntax.
"use strict";

const { readFileSync } = require("node:fs");
const Module = require("node:module");
const { dirname, posix } = require("node:path");
const { fileURLToPath, pathToFileURL } = require("node:url");
const vm = require("node:vm");

const FOLDER = `${process.cwd()}/`;
const ENTRY_POINT = "bot.js";
const ENTRY_PATH = FOLDER + ENTRY_POINT;
const NO_MOVE = "There is no function called move. Define it at the top level: function move(state) { ... }";
const EXPORT_KEYWORD = /^([ \t]*)(export[ \t]+(?:default[ \t]+)?(?=function|class|const|let|var)|export[ \t]*\{.*?\}|export default move\b)/gm;
const MODULE_SYNTAX = /^[ \t]*(?:import[ \t{*"']|export[ \t{*])/m;
const RELATIVE_IMPORT = /\b(?:require\s?\(|import\s?\(|import|from)\s{0,9}["'`](\.\.?\/[^"'`\n]{1,200})["'`]/g;
const FIND_MOVE = "\n;return typeof move === 'function' ? move : (module.exports.move ?? module.exports);";
const EXPORT_MOVE = "\n;export const kobMove = typeof move === 'function' ? move : undefined;";
const SCRIPT = /\.[cm]?js$/;

const read = (path) => readFileSync(path, "utf8").replace(/^\ufeff/, "");

function compileScript(source) {
  const options = { filename: ENTRY_POINT, importModuleDynamically: importFrom(ENTRY_PATH) };
  return vm.compileFunction(source, ["require", "module", "exports"], options);
}

function compileModule(source, path = ENTRY_PATH) {
  try {
    return new vm.SourceTextModule(source, {
      identifier: path,
      initializeImportMeta: (meta) => Object.assign(meta, { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) }),
      importModuleDynamically: importFrom(path),
    });
  } catch (error) {
    // Node adds a module's place to the stack only when the error leaves a script.
    vm.runInNewContext("throw error", { error });
  }
}

function syntaxError(compile, source) {
  try {
    compile(source);
  } catch (error) {
    return error;
  }
}

/** Returns whether the source is an ES module, and its syntax error as that kind. */
function classify(source, path) {
  const asScript = !path.endsWith(".mjs") && syntaxError(compileScript, source);
  if (asScript === undefined || path.endsWith(".cjs")) return { isModule: false, error: asScript };
  const error = syntaxError(compileModule, source);
  return !error || !asScript || MODULE_SYNTAX.test(source) ? { isModule: true, error } : { isModule: false, error: asScript };
}

function diagnostic(file, error) {
  // The stack begins with the place, the line's text, and a caret beneath it.
  const [place, , underline = ""] = error.stack.split("\n");
  const line = Number(place.split(":").at(-1)) || null;
  return { file, line, column: underline.indexOf("^") + 1 || null, message: error.message };
}

/** Returns the syntax errors of the files that the entry point leads to. Others may be meant for any tool. */
function checkImported(entry, files) {
  const sources = new Map([[ENTRY_POINT, entry]]);
  const diagnostics = [];
  for (const [importer, source] of sources) {
    for (const [, specifier] of source.matchAll(RELATIVE_IMPORT)) {
      const path = posix.join(posix.dirname(importer), specifier);
      const file = [path, `${path}.js`, posix.join(path, "index.js")].find((each) => files.includes(each));
      if (!file || sources.has(file) || !SCRIPT.test(file)) continue;
      sources.set(file, read(file));
      const { error } = classify(sources.get(file), file);
      if (error) diagnostics.push(diagnostic(file, error));
    }
  }
  return diagnostics;
}

/** Returns the bot's diagnostics and its code, without running any of it. */
function check(original, files, program) {
  // A script that merely exports its move keeps `require`. Blanks keep every column where it was.
  const blanked = original.replace(EXPORT_KEYWORD, (_, indent, keyword) => indent + " ".repeat(keyword.length));
  const source = [original, blanked].find((each) => !syntaxError(compileScript, each)) ?? original;
  const { isModule, error } = classify(source, ENTRY_POINT);
  const diagnostics = [...(error ? [diagnostic(null, error)] : []), ...checkImported(source, files)];
  // Declaring it again is an error only if the source has declared it.
  const declared = () => syntaxError(isModule ? compileModule : compileScript, `${source}\n;let move;`);
  if (!error && !program && !declared() && !(isModule ? /\bexport\b/ : /\bexports\b/).test(source)) {
    diagnostics.push({ line: null, column: null, message: NO_MOVE });
  }
  return { diagnostics, code: { source, isModule } };
}

const modules = new Map();

/** Returns the ES module that an import names. CommonJS, JSON and Node's own are wrapped as one. */
function resolve(specifier, importer) {
  const load = Module.createRequire(importer);
  const path = load.resolve(specifier.startsWith("file:") ? fileURLToPath(specifier) : specifier);
  if (!modules.has(path)) {
    const source = SCRIPT.test(path) && read(path);
    modules.set(path, source && classify(source, path).isModule ? compileModule(source, path) : wrap(load(path)));
  }
  return modules.get(path);
}

function wrap(exports) {
  const named = Array.isArray(exports) || ArrayBuffer.isView(exports) ? [] : Object.keys(exports ?? {});
  return new vm.SyntheticModule([...new Set(["default", ...named])], function () {
    for (const name of named) this.setExport(name, exports[name]);
    this.setExport("default", exports);
  });
}

// One at a time, since a module can't be linked while a graph that shares it is.
let linking = Promise.resolve();

async function evaluate(module) {
  const link = () => module.status === "unlinked" && module.link((specifier, { identifier }) => resolve(specifier, identifier));
  await (linking = linking.then(link, link));
  await module.evaluate();
  return module;
}

const importFrom = (importer) => async (specifier) => evaluate(resolve(specifier, importer));

async function runModule(source) {
  modules.set(ENTRY_PATH, compileModule(source));
  return (await evaluate(modules.get(ENTRY_PATH))).namespace;
}

function runScript(source, isMain) {
  const module = Object.assign(new Module(ENTRY_PATH), { filename: ENTRY_PATH });
  const load = Module.createRequire(ENTRY_PATH);
  load.cache[ENTRY_PATH] = module; // A file that requires the entry point back must not run it again.
  if (isMain) load.main = module;
  // As globals, so that a script may also declare them itself.
  Object.assign(globalThis, { __filename: ENTRY_PATH, __dirname: dirname(ENTRY_PATH) });
  return compileScript(source).call(module.exports, load, module, module.exports);
}

function asMove(move) {
  if (typeof move !== "function") throw new TypeError(NO_MOVE);
  return move;
}

/** Runs the bot's top level and returns its move, or for an ES module a promise of it. */
function loadMove({ source, isModule }) {
  if (!isModule) return asMove(runScript(source + FIND_MOVE, false));
  return runModule(source + EXPORT_MOVE).then((all) => asMove(all.move ?? all.kobMove ?? all.default?.move ?? all.default));
}

function runProgram({ source, isModule }) {
  process.argv[1] = ENTRY_PATH;
  return isModule ? runModule(source) : runScript(source, true);
}

module.exports = { FOLDER, check, loadMove, runProgram };
