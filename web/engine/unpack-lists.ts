import type { PackedList, Reply } from "./protocol.ts";

function itemsOf({ count, first, fields }: PackedList, bulk: Float64Array): unknown[] {
  const items: unknown[] = new Array(count);
  if (!fields) {
    for (let item = 0; item < count; item++) items[item] = Number.isNaN(bulk[first + item]) ? null : bulk[first + item];
    return items;
  }
  for (let item = 0, place = first; item < count; item++) {
    const record: Record<string, unknown> = {};
    for (const { name, values } of fields) {
      const cell = bulk[place++] as number;
      if (!Number.isNaN(cell)) record[name] = values ? values[cell | 0] : cell;
    }
    items[item] = record;
  }
  return items;
}

/** Puts the long lists that came as bulk into the result, as core/model/packed_list.h describes. */
export function withListsUnpacked<Some extends { bulk: Float64Array }>(reply: Some & Partial<Reply<"scene">>): Some {
  const { lists = [], result, bulk } = reply;
  if (!lists[0] || !result) return reply;
  for (const list of lists) result.learned[list.name] = itemsOf(list, bulk);
  return { ...reply, bulk: bulk.slice(0, lists[0].first) };
}
