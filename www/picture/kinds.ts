import type { Catalogue, Kind } from "../engine/catalogue.ts";
import { refuseOption } from "./still.ts";

/** Those with these codes, or without any all that are not banned. */
export function chartedKinds(catalogue: Catalogue, codes = "", refuse = refuseOption): Kind[] {
  const wanted = String(codes)
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(
      (code) =>
        catalogue.kinds.find((kind) => kind.code === code.toUpperCase()) ??
        refuse("pieces", code, "a list of pieces’ codes"),
    );
  return wanted.length > 0 ? [...new Set(wanted)] : catalogue.kinds.filter(({ max }) => max !== 0);
}
