import { strToU8 } from "fflate";

export const fromBase64 = (text: string): Uint8Array<ArrayBuffer> => strToU8(atob(text), true);
