/** What wasm-bindgen makes of the crate. */
declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  initSync(options: { module: ArrayBuffer }): unknown;
  start(spawnWorker: () => Worker): void;
  work(job: string): string;
};
