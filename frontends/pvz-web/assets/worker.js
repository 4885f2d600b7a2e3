// The first message is the program. Each later one is a job for it.

self.onmessage = ({ data: module }) => {
  wasm_bindgen.initSync({ module });
  self.onmessage = ({ data: job }) => postMessage(wasm_bindgen.work(job));
};
