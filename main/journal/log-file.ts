import { open } from 'node:fs/promises';
import { basename } from 'node:path';

const NEWLINE = 0x0a;
const TAIL_BYTES = 1 << 16;

/** Such a last line has lost only its newline, as to an editor. Of a frame, the last number may have been cut. */
export function isWholeObject(text: string): boolean {
  try {
    // Trimming takes a byte order mark off too.
    return typeof JSON.parse(text.trim()) === 'object';
  } catch {
    return false;
  }
}

/** A file of lines that only grows, and whose lines count once they are on the disk itself. */
export class LogFile {
  private constructor(
    private readonly path: string,
    private savedBytes: number,
  ) {}

  /** Drops a torn last line. It was never reported saved, so the page still has it. */
  static async open(path: string): Promise<LogFile> {
    const file = await open(path, 'r+');
    try {
      const { size } = await file.stat();
      let whole = size;
      for (let newline = -1; newline < 0 && whole > 0;) {
        const position = Math.max(0, whole - TAIL_BYTES);
        const { buffer } = await file.read({ buffer: Buffer.alloc(whole - position), position });
        newline = buffer.lastIndexOf(NEWLINE);
        whole = position + newline + 1;
      }
      const { buffer: tail } = await file.read({ buffer: Buffer.alloc(size - whole), position: whole });
      if (isWholeObject(tail.toString())) whole = size + (await file.write('\n', size)).bytesWritten;
      else if (whole < size) await file.truncate(whole);
      // A host that was killed may have written lines without flushing them. From here on they count as saved.
      await file.datasync();
      return new LogFile(path, whole);
    } finally {
      await file.close();
    }
  }

  /** After a failure, call it again with the same lines first: they go to the same place, so none is doubled. */
  async append(lines: readonly string[]): Promise<void> {
    if (lines.length === 0) return;
    const bytes = Buffer.from(`${lines.join('\n')}\n`);
    // A handle that was kept open would go on writing, to nowhere, after the folder had been removed.
    const file = await open(this.path, 'r+');
    try {
      // Writing past the end of an older copy would leave a hole, and hide the loss from the operator.
      if ((await file.stat()).size < this.savedBytes)
        throw new Error(`${basename(this.path)} has been replaced by a shorter file`);
      for (let done = 0; done < bytes.length;) {
        done += (await file.write(bytes, done, bytes.length - done, this.savedBytes + done)).bytesWritten;
      }
      await file.datasync();
    } finally {
      await file.close();
    }
    this.savedBytes += bytes.length;
  }
}
