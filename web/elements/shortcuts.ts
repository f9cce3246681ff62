import { isPictureFile } from "../images/picture-files.ts";
import { mayImport } from "../state/permissions.ts";
import type { WidgetState } from "../state/widget-state.ts";
import { addPictureFiles, mayAddPictures } from "./files/add-pictures.ts";
import { Importer } from "./files/importer.ts";
export function onUndoKey(state: WidgetState, event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  // On an Arabic or Cyrillic layout the key has another letter but the same place.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
  if (letter !== "z" && letter !== "y") return;
  event.preventDefault();
  state.travel(letter === "y" || event.shiftKey ? "redo" : "undo");
}

/** A file that is dropped on a locked widget must not make the browser leave the page either. */
export function onFileDrag(state: WidgetState, event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  event.dataTransfer.dropEffect = mayImport(state) || mayAddPictures(state) ? "copy" : "none";
  const files = event.type === "drop" ? [...event.dataTransfer.files] : [];
  if (files.some(isPictureFile) && mayAddPictures(state)) void addPictureFiles(state, files);
  else if (files[0] && mayImport(state)) void state.memory(Importer).openFile(state, files[0]);
}
