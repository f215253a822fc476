/** A file's bytes, gzipped and in base64. The build provides these modules. */
declare module "*?gzip" {
  const base64: string;
  export default base64;
}
