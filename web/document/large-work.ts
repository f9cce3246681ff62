import { createStore, del, get, set, type UseStore } from "idb-keyval";

// Local storage holds about five million characters for a whole site. Larger work goes to IndexedDB, by the same key.

let opened: UseStore | undefined;

function store(): UseStore {
  opened ??= createStore("plainfit", "work");
  return opened;
}

export const largeWork = {
  read: async (key: string): Promise<string | undefined> => get(key, store()),
  write: async (key: string, text: string): Promise<void> => set(key, text, store()),
  remove: async (key: string): Promise<void> => del(key, store()),
};
