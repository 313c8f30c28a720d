/** Items by key, each group and the groups themselves in the order of first appearance. */
export function groupedBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** How many items have each of these keys. Items with any other are not counted. */
export function countedBy<Item, Key extends string>(
  keys: readonly Key[],
  items: readonly Item[],
  keyOf: (item: Item) => string | null | undefined,
): Record<Key, number> {
  const groups = groupedBy(items, keyOf);
  return Object.fromEntries(keys.map((key) => [key, groups.get(key)?.length ?? 0])) as Record<Key, number>;
}
