// Where the wasm and the worker come from. The one-file build uses assets.inline.ts instead.
import wasmUrl from "../generated/mazewright_wasm_bg.wasm?url";

export { default as SolverWorker } from "./worker/main.ts?worker";

export async function compileWasm(): Promise<WebAssembly.Module> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`The solver could not be fetched (${response.status}).`);
  // Streaming needs the right content type, which not every static host sends.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
