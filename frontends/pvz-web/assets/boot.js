// Unpacks the program that the page holds, and starts it.

/** @type {(id: string) => string} */
const textOf = (id) => document.getElementById(id)?.textContent ?? "";

/** @type {(text: string) => void} */
function fail(text) {
  const notice = document.getElementById("failure");
  if (notice) Object.assign(notice, { textContent: text, hidden: false });
}

/** @type {() => Promise<ArrayBuffer>} */
function unpack() {
  const letters = atob(textOf("wasm"));
  const packed = new Uint8Array(letters.length);
  for (let index = 0; index < packed.length; index++) packed[index] = letters.charCodeAt(index);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}

addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError)
    fail("The game has stopped. Reload to go on with it.");
});

try {
  const program = await unpack();
  await wasm_bindgen({ module_or_path: program });
  const script = new Blob([textOf("bindings"), textOf("worker")], { type: "text/javascript" });
  const address = URL.createObjectURL(script);
  wasm_bindgen.start(() => {
    const worker = new Worker(address);
    worker.postMessage(program);
    return worker;
  });
} catch (error) {
  fail(`This browser cannot run the game: ${error}`);
}
