import { nothing } from "lit";
import type { View } from "../view/view.ts";
import type { Markup } from "./parts.ts";

export function forecastPanel(_view: View): Markup {
  return nothing;
}
