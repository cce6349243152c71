/** Runs an engine. It takes the compiled module and a request's words, and posts each message that the engine sends. */

interface Exports {
  memory: WebAssembly.Memory;
  reserve(count: number): number;
  run(count: number): void;
}

let engine: Exports;

function send(address: number, size: number) {
  postMessage(JSON.parse(new TextDecoder().decode(new Uint8Array(engine.memory.buffer, address, size))));
}

onmessage = ({ data: { module, words } }: MessageEvent<{ module: WebAssembly.Module; words: number[] }>) => {
  engine ??= new WebAssembly.Instance(module, { host: { send } }).exports as unknown as Exports;
  const address = engine.reserve(words.length);
  if (!address) return postMessage({ error: "the request is too long" });
  new Int32Array(engine.memory.buffer, address).set(words);
  engine.run(words.length);
};
