import { stationSchema, type Station } from '../shared/station/station';
import { stationPath } from './data-folder';
import { readJson, writeJson } from './json-file';
import { takingTurns } from './turns';

/** The station is its file, which people edit too, so every use reads it again. */
export class StationFile {
  onChange: () => void = () => undefined;
  private readonly path: string;
  private readonly inTurn = takingTurns();

  constructor(data: string) {
    this.path = stationPath(data);
  }

  read(): Promise<Station> {
    return this.inTurn(() => readJson(this.path, stationSchema));
  }

  /** Replaces these fields and keeps the rest. One that is `undefined` is removed. */
  update(fields: Partial<Station>): Promise<void> {
    return this.inTurn(async () => {
      const before = await readJson(this.path, stationSchema);
      const after = { ...before, ...fields };
      if (JSON.stringify(after) === JSON.stringify(before)) return;
      await writeJson(this.path, after);
      this.onChange();
    });
  }
}
