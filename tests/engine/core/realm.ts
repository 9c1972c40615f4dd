export type Modules = Record<string, Record<string, unknown>>;

/** The globals that differ from one world to the next. */
export interface Globals {
  console: Record<"log" | "info" | "warn" | "error", (...parts: unknown[]) => void>;
  random(): number;
  now(): number;
}

/** Where the add-on's script runs: a context of Node's, or QuickJS. */
export interface Realm {
  builtins: Pick<typeof globalThis, "Promise" | "Error" | "TypeError" | "ReferenceError">;
  /** Evaluates the bundle with fresh module state. */
  load(source: string, modules: Modules, globals: Globals, onFailure: (error: unknown) => void): void;
  /** Whether `settle` may have work to do. */
  unsettled(): boolean;
  /** Runs promise jobs until none is left, and returns the reasons of the rejections that nobody handled. */
  settle(): unknown[];
}

/** Source that removes what a modern JavaScript engine has and Bedrock's lacks. */
export const REMOVE_MISSING_FEATURES = `{
  for (const name of ["Intl", "WebAssembly", "Iterator", "eval", "queueMicrotask", "performance", "atob", "btoa"]) delete globalThis[name];
  for (const name of ["union", "intersection", "difference", "symmetricDifference", "isSubsetOf", "isSupersetOf", "isDisjointFrom"]) delete Set.prototype[name];
  const iterator = Object.getPrototypeOf(Object.getPrototypeOf([][Symbol.iterator]()));
  for (const name of Object.getOwnPropertyNames(iterator)) if (name !== "constructor") delete iterator[name];
  delete Array.fromAsync;
  delete Error.captureStackTrace;
  Number.prototype.toLocaleString = function () { return String(this); };
}`;

/** A `Date` whose present is `now()`. */
export function dateAt(RealDate: DateConstructor, now: () => number): DateConstructor {
  return new Proxy(RealDate, {
    construct: (target, args) => Reflect.construct(target, args.length > 0 ? args : [now()]) as object,
    get: (target, key) => (key === "now" ? now : (Reflect.get(target, key) as unknown)),
  });
}
