import { findAttempts } from '../../shared/tables/attempts';
import { wholeRows, type Value } from '../../shared/tables/column';
import type { Finding } from '../../shared/tables/report';
import { tablesFor, type RunTable } from '../../shared/tables/tables';
import { exclusionOf } from '../../shared/tables/validity';
import { counted } from '../../shared/wording';
import { codeOf, findDoubles, reusedCodes } from './doubles';
import { readEventLog } from './event-log';
import { leaveOutErased } from './erased';
import { Exposures, readRun, type LoadedRun } from './read-run';
import { Recoder } from './sharing';
import { chooseSources, distinctFolders, findCopies, type Source } from './sources';

export interface Selection {
  /** One or more data folders. */
  readonly data: readonly string[];
  readonly includePilot?: boolean;
  /** With participants recoded, and no notes or dates. */
  readonly share?: boolean;
}

/** The runs of some data folders, merged. They are read one at a time, so memory does not grow with their number. */
export class Dataset {
  readonly tables: RunTable[];
  readonly wanted: Source[];
  /** So far. */
  trials = 0;

  private constructor(
    private readonly selection: Selection,
    private readonly sources: readonly Source[],
    /** Complete once the runs have been read. */
    readonly findings: Finding[],
  ) {
    this.wanted = sources.filter(({ plan }) => selection.includePilot === true || plan.runKind === 'real');
    this.tables = tablesFor(
      this.wanted.map(({ plan }) => plan),
      selection.share,
    );
  }

  static async open(selection: Selection): Promise<Dataset> {
    const findings: Finding[] = [];
    const folders = await distinctFolders(selection.data);
    const onFinding = (finding: Finding): void => void findings.push(finding);
    const runs = await leaveOutErased(await findCopies(folders, onFinding), folders, onFinding);
    return new Dataset(selection, await chooseSources(runs, onFinding), findings);
  }

  get runsLeftOut(): number {
    return this.sources.length - this.wanted.length;
  }

  readonly onDamage = (message: string): void => void this.findings.push({ topic: 'damage', message });

  async *runs(): AsyncGenerator<LoadedRun> {
    const wanted = new Set(this.wanted);
    const plans = this.wanted.map(({ plan }) => plan);
    const codes = new Set(plans.map(codeOf));
    const reused = new Set(reusedCodes(plans).flat());
    const recoder = this.selection.share ? new Recoder(plans) : undefined;
    const exposures = new Exposures();
    const excluded = new Set<string>();
    // A pilot that is left out has shown its levels to its participant all the same.
    const relevant = this.sources.filter(({ plan }) => codes.has(codeOf(plan)));

    for (const source of recoder ? relevant.sort(recoder.compare) : relevant) {
      const { plan } = source;
      if (!wanted.has(source)) {
        const { events } = readEventLog(source, this.onDamage);
        for (const attempt of findAttempts(plan, events)) exposures.add(attempt);
        continue;
      }
      const run = { ...(await readRun(source, exposures, this.onDamage)), isCodeReused: reused.has(plan) };
      this.trials += run.attempts.length;
      if (exclusionOf(run.remarks) !== undefined) excluded.add(codeOf(plan));
      yield recoder ? recoder.recode(run) : run;
    }

    const { runsLeftOut, trials } = this;
    this.findings.unshift(
      {
        topic: 'exported',
        count: plans.length,
        message: `${counted(plans.length, 'run')}, with ${counted(trials, 'attempt')} at trials.`,
      },
      {
        topic: 'left_out',
        count: runsLeftOut,
        message: `Left out ${counted(runsLeftOut, 'pilot or simulated run')}.`,
      },
      ...findDoubles(plans, excluded),
    );
  }
}

export type NamedRow = Record<string, Value>;

/** The rows that an export would hold, by table and column name, and nothing written. `names` chooses the tables. */
export async function readTables(
  selection: Selection,
  names: readonly string[],
): Promise<{ tables: Record<string, NamedRow[]>; findings: Finding[] }> {
  const dataset = await Dataset.open(selection);
  const chosen = dataset.tables.filter(({ name }) => names.includes(name));
  const tables = Object.fromEntries(chosen.map(({ name }) => [name, [] as NamedRow[]]));
  for await (const run of dataset.runs()) {
    for (const table of chosen) {
      for (const cells of wholeRows(table.groupsOf(run)))
        tables[table.name].push(
          Object.fromEntries(table.columns.map(({ name }, index) => [name, cells[index]])),
        );
    }
  }
  return { tables, findings: dataset.findings };
}
