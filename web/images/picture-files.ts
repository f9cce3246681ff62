import { checkBytes } from "../document/limits.ts";
import { Problem } from "../document/message.ts";
import { imageCell, type Size } from "../document/pixels.ts";
import { fitted } from "./resample.ts";

/** A picture is first made this small, which is plenty for finding what is written on it. */
const longestSide = 256;

export const isPictureFile = ({ type }: File): boolean => type.startsWith("image/");

/** A picture file as a cell. Throws a Problem if the browser cannot read it. */
export async function cellOfFile(file: File, size: Size): Promise<string> {
  checkBytes(file.size);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Problem("problem.picture-file", { names: [{ label: file.name }] });
  });
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  // Both black and white ink stand out from this, where the ground is transparent.
  pen.fillStyle = "gray";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const { data } = pen.getImageData(0, 0, width, height);
  const values = Float32Array.from({ length: width * height }, (_, pixel) => {
    const [red = 0, green = 0, blue = 0] = data.subarray(4 * pixel, 4 * pixel + 3);
    return 0.299 * red + 0.587 * green + 0.114 * blue;
  });
  return imageCell(fitted({ width, height, values }, size));
}

/** "cat" for "cat_02.png" and "cat (2).png", and "7" for "7-1.png". A camera's name says nothing. */
export function labelInName(name: string): string {
  const stem = name.normalize("NFC").replace(/\.\w+$/, "");
  if (/^(img|dsc[fn]?|pxl|image|photo|screenshot|scan|whatsapp)(?!\p{L})|^\d{4}/iu.test(stem)) return "";
  return stem.replace(/[\s_.-]*\(?\p{N}+\)?$/u, "") || stem;
}
