import { refuseOption } from "../common/bad-value.ts";
import type { Catalogue, Kind } from "../engine/catalogue.ts";

/** The kinds with these codes or, without codes, all kinds that are not banned. */
export function chartedKinds(catalogue: Catalogue, codes = "", refuse = refuseOption): Kind[] {
  const wanted = String(codes)
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(
      (code) =>
        catalogue.kinds.find((kind) => kind.code === code.toUpperCase()) ??
        refuse("pieces", code, { expected: "pieces" }),
    );
  return wanted.length > 0
    ? [...new Set(wanted)]
    : catalogue.kinds.filter((kind) => !catalogue.isBanned(kind));
}
