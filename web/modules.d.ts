/** A stylesheet as text, with its imports written in (tools/bundle.ts). */
declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.txt" {
  const text: string;
  export default text;
}
