import { t } from "../text/index.ts";

const BETZA_BY_CODE = {
  NR: "NN",
  CA: "C",
  ZE: "Z",
  CN: "mRcpR",
  GH: "gQ",
  GR: "[F?R]",
  BE: "fmFfcW",
  ST: "mWcF",
};

/** Well-known fairy pieces to start from. */
export function gallery(): { name: string; code: string; betza: string }[] {
  return Object.entries(BETZA_BY_CODE).map(([code, betza]) => ({
    name: t(`designer-gallery-${code.toLowerCase()}`),
    code,
    betza,
  }));
}
