// A worker answers one call at a time. Long work is a run of calls, each a short slice, so the
// page stops it by not calling again.

export type Calls = Record<string, (...args: never[]) => unknown>;
export type Request = { module: WebAssembly.Module } | { name: string; args: unknown[] };
export type Response = { result: unknown } | { error: string; trapped: boolean };

type Instantiate = (source: { module_or_path: WebAssembly.Module }) => Promise<unknown>;

export function serve(instantiate: Instantiate, calls: Calls) {
  let ready: Promise<unknown> | undefined;
  self.onmessage = async ({ data }: MessageEvent<Request>) => {
    if ("module" in data) {
      ready = instantiate({ module_or_path: data.module });
      return;
    }
    try {
      await ready;
      const call = calls[data.name];
      const result: unknown = call && (await Reflect.apply(call, undefined, data.args));
      self.postMessage({ result } satisfies Response, { transfer: buffersIn(result, 3) });
    } catch (error) {
      // Rust reports bad input as a plain Error. Anything else is a trap, which spoils the instance.
      const trapped = !(error instanceof Error && error.constructor === Error);
      const message = error instanceof Error ? error.message : String(error);
      self.postMessage({ error: message, trapped } satisfies Response);
    }
  };
}

/** Typed arrays are handed over, not copied. */
function buffersIn(value: unknown, depth: number): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return value.buffer instanceof ArrayBuffer ? [value.buffer] : [];
  if (depth === 0 || typeof value !== "object" || !value || Array.isArray(value)) return [];
  return Object.values(value).flatMap((field) => buffersIn(field, depth - 1));
}
