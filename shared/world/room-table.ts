import type { Room } from './world';

const PAGE_BITS = 12;
const PAGE_MASK = (1 << PAGE_BITS) - 1;

/** A few integers for each room, zero at first. It grows by pages, so no frame pays for copying it. */
export class RoomTable {
  private readonly pages: Int32Array[] = [];

  constructor(private readonly fields: number) {}

  get(room: Room, field: number): number {
    const page = room >> PAGE_BITS;
    return page < this.pages.length ? this.pages[page][(room & PAGE_MASK) * this.fields + field] : 0;
  }

  set(room: Room, field: number, value: number): void {
    const page = room >> PAGE_BITS;
    while (page >= this.pages.length) this.pages.push(new Int32Array(this.fields << PAGE_BITS));
    this.pages[page][(room & PAGE_MASK) * this.fields + field] = value;
  }
}
