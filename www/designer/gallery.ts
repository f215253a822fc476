/** Well-known fairy pieces to start from. */
export const GALLERY = [
  { name: "Nightrider", code: "NR", betza: "NN" },
  { name: "Camel", code: "CA", betza: "C" },
  { name: "Zebra", code: "ZE", betza: "Z" },
  { name: "Cannon", code: "CN", betza: "mRcpR" },
  { name: "Grasshopper", code: "GH", betza: "gQ" },
  { name: "Griffon", code: "GR", betza: "[F?R]" },
  { name: "Berolina", code: "BE", betza: "fmFfcW" },
  { name: "Steward", code: "ST", betza: "mWcF" },
] as const;
