// The page's end of a worker. One that traps, dies or overruns is replaced.
import { SolverWorker } from "#assets";
import type { Calls, Request, Response } from "./main";

/** The worker was lost, and whatever it held. */
export class Crash extends Error {}
export class Cancelled extends Error {}

const PATIENCE_MS = 6000;
/** Calls that are one piece of work, however large the puzzle, get longer. */
const SLOW_CALLS: (keyof Calls)[] = ["svg", "png", "solvedSvg", "solvedPng", "write", "solveAside"];

let module: WebAssembly.Module | undefined;

export function shareWithWorkers(compiled: WebAssembly.Module) {
  module = compiled;
}

export class Client {
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #abort: ((reason: Error) => void) | undefined;
  /** Doubles after each overrun, in case the machine is only slow. */
  #patience = PATIENCE_MS;

  call<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>) {
    const result = this.#queue.then(() => this.#send(name, args));
    this.#queue = result.catch(() => undefined);
    return result as Promise<Awaited<ReturnType<Calls[Name]>>>;
  }

  /** For calls that need nothing from earlier ones: a lost worker is no reason to give up. */
  async insist<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>) {
    try {
      return await this.call(name, ...args);
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      return await this.call(name, ...args);
    }
  }

  /** Ends the call under way, and the worker with it. */
  cancel() {
    this.#abort?.(new Cancelled());
  }

  #send(name: keyof Calls, args: unknown[]): Promise<unknown> {
    const worker = this.#worker ?? this.#start();
    const megabytes = args.reduce<number>((sum, arg) => sum + sizeOf(arg), 0) / 2 ** 20;
    const limit = this.#patience * (SLOW_CALLS.includes(name) ? 3 : 1) * (1 + megabytes / 4);
    let timer: number | undefined;
    return new Promise((resolve, reject) => {
      const abort = (reason: Error) => {
        this.#discard();
        reject(reason);
      };
      this.#abort = abort;
      timer = window.setTimeout(() => {
        this.#patience = Math.min(this.#patience * 2, 8 * PATIENCE_MS);
        abort(new Crash("The solver stopped answering."));
      }, limit);
      worker.onmessage = ({ data }: MessageEvent<Response>) => {
        this.#patience = PATIENCE_MS;
        if ("result" in data) resolve(data.result);
        else if (data.trapped) abort(new Crash(`The solver crashed (${data.error}).`));
        else reject(new Error(data.error));
      };
      worker.postMessage({ name, args } satisfies Request);
    }).finally(() => {
      clearTimeout(timer);
      this.#abort = undefined;
    });
  }

  #start(): Worker {
    if (!module) throw new Error("The solver has not been loaded.");
    const worker = new SolverWorker();
    worker.onerror = (event) => {
      event.preventDefault();
      if (this.#worker === worker) this.#abort?.(new Crash("The solver crashed."));
    };
    worker.postMessage({ module } satisfies Request);
    this.#worker = worker;
    return worker;
  }

  #discard() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}

function sizeOf(arg: unknown): number {
  if (arg instanceof Blob) return arg.size;
  return typeof arg === "string" || arg instanceof Uint8Array ? arg.length : 0;
}

/** Holds the solution of the puzzle on the board. */
export const solver = new Client();
/** Does everything else, so that the solver never waits for it. */
export const helper = new Client();
