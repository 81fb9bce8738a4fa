/** A binary heap: `pop` gives the item that comes before all others. */
export class Heap<Item> {
  private readonly items: Item[] = [];

  constructor(private readonly isBefore: (one: Item, other: Item) => boolean) {}

  push(item: Item): void {
    const { items } = this;
    let index = items.length;
    for (; index > 0 && this.isBefore(item, items[(index - 1) >> 1]); index = (index - 1) >> 1) {
      items[index] = items[(index - 1) >> 1];
    }
    items[index] = item;
  }

  pop(): Item | undefined {
    const { items } = this;
    const last = items.pop();
    if (last === undefined || items.length === 0) return last;
    const first = items[0];
    let index = 0;
    for (let child = 1; child < items.length; child = 2 * index + 1) {
      if (child + 1 < items.length && this.isBefore(items[child + 1], items[child])) child++;
      if (!this.isBefore(items[child], last)) break;
      items[index] = items[child];
      index = child;
    }
    items[index] = last;
    return first;
  }
}
