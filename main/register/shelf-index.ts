import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import app from '../../package.json' with { type: 'json' };
import { isData, type RunEntry } from '../../shared/register/register';
import type { Plan } from '../../shared/run/plan';
import { runsFolder } from '../data-folder';
import { PLAN_FILE, REMARKS_FILE } from '../journal/layout';
import { readAmended } from './amended';

export const indexPath = (data: string): string => join(data, '.register.json');

/** What one folder of `runs` holds. */
interface Card {
  /** Changes with its plan and its remarks. */
  readonly stamp: string;
  /** None for a run that is no data. */
  readonly entry?: RunEntry;
  readonly createdUtc: string;
}

/**
 * Spares a new host the reading of every plan. The folders are the truth: a card counts only while its files
 * are as they were, and an index that is lost or torn is made again.
 */
export class ShelfIndex {
  private readonly cards: Map<string, Card>;
  private readonly runs: string;
  private isSaved = true;

  constructor(readonly data: string) {
    this.runs = runsFolder(data);
    this.cards = readCards(indexPath(data));
  }

  async cardOf(name: string): Promise<Card> {
    const folder = this.runs + sep + name;
    const stamp = `${stampOf(folder + sep + PLAN_FILE)} ${stampOf(folder + sep + REMARKS_FILE)}`;
    let card = this.cards.get(name);
    if (card?.stamp === stamp) return card;
    const { plan, exclusion } = await readAmended(folder);
    card = { stamp, entry: entryOf(plan, exclusion), createdUtc: plan.createdUtc };
    this.cards.set(name, card);
    this.isSaved = false;
    return card;
  }

  keepOnly(names: ReadonlySet<string>): void {
    for (const name of this.cards.keys()) {
      if (names.has(name)) continue;
      this.cards.delete(name);
      this.isSaved = false;
    }
  }

  /** In place and at once, so that no draft or late write can keep an erased code. */
  save(): void {
    if (this.isSaved) return;
    try {
      writeFileSync(indexPath(this.data), JSON.stringify({ version: app.version, cards: [...this.cards] }));
      this.isSaved = true;
    } catch {
      // It only saves time, and a disk that refuses is told of elsewhere.
    }
  }
}

function readCards(path: string): Map<string, Card> {
  try {
    const index = JSON.parse(readFileSync(path, 'utf8')) as { version: string; cards: [string, Card][] };
    return new Map(index.version === app.version ? index.cards : []);
  } catch {
    return new Map();
  }
}

/** Thousands of these take a fraction of the time that promises would, and this is not the host's own thread. */
function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats ? `${stats.size}@${stats.mtimeMs}` : 'none';
}

function entryOf(plan: Plan, exclusion?: string): RunEntry | undefined {
  const { run, createdUtc, participant, visit, runKind, display, study, mode, trials } = plan;
  if (!isData(plan)) return undefined;
  return {
    run,
    createdUtc,
    participant,
    visit,
    runKind,
    display,
    title: study?.name ?? (mode === 'free' ? 'Free play' : (trials.at(-1)?.level?.name ?? 'A level')),
    study: study && { name: study.name, hash: study.hash, slot: study.slot, group: study.group },
    exclusion,
  };
}
