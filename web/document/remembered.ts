interface Memory<Key, Value> {
  get(key: Key): Value | undefined;
  has(key: Key): boolean;
  set(key: Key, value: Value): unknown;
}

/** What a Map or a WeakMap has for a key. If it has nothing yet, that is made and kept. */
export function remembered<Key, Value>(known: Memory<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  const value = known.get(key);
  if (value !== undefined || known.has(key)) return value as Value;
  const made = make();
  known.set(key, made);
  return made;
}
