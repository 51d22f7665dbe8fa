/** Fisher and Yates's shuffle, in place. */
export function shuffle<Item>(items: Item[], random: () => number): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const pick = random() % (last + 1);
    [items[last], items[pick]] = [items[pick], items[last]];
  }
  return items;
}
