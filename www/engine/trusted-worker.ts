// The build puts this in place of `Worker` where it starts a worker from the script's own text.

interface Policy {
  createScriptURL(url: string): string;
}

declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy } | undefined;

let policy: Policy | undefined;

/** Under Trusted Types, only a named policy may vouch for a worker's address. */
export function TrustedWorker(url: string, options?: WorkerOptions): Worker {
  if (typeof trustedTypes !== "undefined")
    policy ??= trustedTypes.createPolicy("gochess", { createScriptURL: (own) => own });
  return new Worker(policy?.createScriptURL(url) ?? url, options);
}
