/** A stylesheet as text, with its imports written in (tools/bundle.ts). */
declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "format-message-parse" {
  type Branches = Record<string, Token[]>;
  export type Token =
    | string
    | [name: string, kind?: undefined]
    | [name: string, kind: "select", Branches]
    | [name: string, kind: "plural", offset: number, Branches];
  export default function parse(source: string): Token[];
}

declare module "@openpgp/seek-bzip" {
  export function decode(packed: Uint8Array): Uint8Array;
}
