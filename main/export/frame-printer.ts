import { MOTION_FIELDS } from '../../shared/run/records';
import type { Channel } from '../../shared/tables/motion';
import { UNITS_PER_M, US_PER_S } from '../../shared/tracking/sample';
import type { Dialect } from './dialect';
import { putBytes, putDecimal, putTenThousandths } from './digits';
import { QUALITY } from './frames';

const BUFFER_BYTES = 1 << 20;
/** More than any row takes. */
const ROW_BYTES = 1 << 12;
const [NEWLINE] = Buffer.from('\n');
const SCALES = { whole: 1, microseconds: US_PER_S, units: UNITS_PER_M, quality: 0, button: 0 };

/** How the cells that are no measurements are spelt. */
interface Words {
  readonly qualities: readonly string[];
  readonly truths: readonly [string, string];
}

/** Prints frames as rows, straight into bytes. `write` has to be done with them when it returns. */
export class FramePrinter {
  /** What each row begins with. */
  lead: Uint8Array = new Uint8Array();
  private readonly bytes = Buffer.allocUnsafe(BUFFER_BYTES);
  private length = 0;
  private readonly separator: number;
  private readonly missing: Uint8Array;
  private readonly cells;

  constructor(
    channels: readonly Channel[],
    { separator, missing }: Dialect,
    { qualities, truths }: Words,
    private readonly write: (bytes: Uint8Array) => void,
  ) {
    this.separator = separator.charCodeAt(0);
    this.missing = Buffer.from(missing);
    this.cells = channels.map(({ field, form, part, bit = 0 }) => ({
      field,
      bit,
      scale: SCALES[form],
      decimals: String(SCALES[form]).length - 1,
      words: (bit ? truths : qualities).map((word) => Buffer.from(word)),
      isOfHead: part === 'head',
      buttons: MOTION_FIELDS.indexOf(`${part ?? ''}_buttons`),
    }));
  }

  print(frame: Float64Array): void {
    const { bytes, separator } = this;
    let at = putBytes(bytes, this.length, this.lead);
    for (const cell of this.cells) {
      const value = frame[cell.field];
      const isTracked = cell.isOfHead ? frame[QUALITY] === 0 : cell.buttons < 0 || frame[cell.buttons] >= 0;
      if (!isTracked) at = putBytes(bytes, at, this.missing);
      else if (cell.scale === 10_000) at = putTenThousandths(bytes, at, value);
      else if (cell.scale > 0) at = putDecimal(bytes, at, value, cell.scale, cell.decimals);
      else at = putBytes(bytes, at, cell.words[cell.bit ? Number((value & cell.bit) !== 0) : value | 0]);
      bytes[at++] = separator;
    }
    bytes[at - 1] = NEWLINE;
    this.length = at;
    if (at > BUFFER_BYTES - ROW_BYTES) this.flush();
  }

  flush(): void {
    if (this.length > 0) this.write(this.bytes.subarray(0, this.length));
    this.length = 0;
  }
}
