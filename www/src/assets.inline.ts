// From disk a page can fetch nothing, so the wasm and the worker are inside the script.
import wasmDataUrl from "../generated/mazewright_wasm_bg.wasm?url&inline";

export { default as SolverWorker } from "./worker/main.ts?worker&inline";

export function compileWasm(): Promise<WebAssembly.Module> {
  const binary = atob(wasmDataUrl.slice(wasmDataUrl.indexOf(",") + 1));
  return WebAssembly.compile(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
}
