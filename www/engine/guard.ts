// Gives a code to the two misuses that wasm-bindgen's JavaScript reports obscurely: a call before
// the engine has loaded, and the use of an object that has been freed.

import { refusal } from "../common/refusal.mjs";

type Callable = (...args: never[]) => unknown;

interface Freeable {
  free(): void;
}

let isLoaded = false;
const freed = new WeakSet<object>();

/** Lets calls through from now on. */
export function markLoaded(): void {
  isLoaded = true;
}

function check(...values: unknown[]): void {
  if (!isLoaded) throw refusal("not-loaded", "The engine is not loaded yet: await init() first.");
  if (values.some((value) => freed.has(value as object)))
    throw refusal("freed", "This object has been freed, and cannot be used any more.");
}

const CHECKS: ProxyHandler<Callable> = {
  apply(target, self, args) {
    check(self, ...args);
    return Reflect.apply(target, self, args);
  },
  construct(target, args, newTarget) {
    check(...args);
    return Reflect.construct(target, args, newTarget);
  },
};

/** The same function or constructor, with the checks before each call. */
export function guard<Target extends object>(target: Target): Target {
  return new Proxy(target as Callable, CHECKS) as Target;
}

function guardMembers(owner: object): void {
  for (const [name, { value, get }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
    if (get) Object.defineProperty(owner, name, { get: guard(get) });
    if (typeof value === "function") Object.defineProperty(owner, name, { value: guard(value) });
  }
}

/**
 * Guards a class in place, since the engine makes instances of it too. A second `free()` does nothing.
 * @__NO_SIDE_EFFECTS__
 */
export function guardClass<Class extends { prototype: Freeable }>(target: Class): Class {
  // The engines of the embedded scripts lack some classes.
  if (!target) return target;
  const { prototype } = target;
  const freeOnce = prototype.free;
  function free(this: Freeable): void {
    if (freed.has(this)) return;
    freeOnce.call(this);
    freed.add(this);
  }
  guardMembers(target);
  guardMembers(prototype);
  prototype.free = free;
  // Safari has no `using` yet.
  if (Symbol.dispose) Object.assign(prototype, { [Symbol.dispose]: free });
  // `constructor` was among the members, so this is the class itself, guarded.
  return prototype.constructor as unknown as Class;
}
