/** A file's bytes, compressed with Zstandard and in base64. The build provides these modules. */
declare module "*?zstd" {
  const base64: string;
  export default base64;
}
