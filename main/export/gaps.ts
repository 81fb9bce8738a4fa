import type { JournalEvent } from '../../shared/run/records';
import { hasBegun, type Attempt } from '../../shared/tables/attempts';
import type { Gap } from '../../shared/tables/run-record';
import { EVENTS_FILE } from '../journal/layout';
import type { EventLog } from './event-log';
import type { Vanished } from './vanished';

/** The attempts that a gap lies in, or just before: it may hold their settings or their spare level. */
export function attemptsAround({ after, before }: Gap, attempts: readonly Attempt[]): Attempt[] {
  const reaching = (epoch: number, seq: number): Attempt | undefined =>
    attempts.find(
      ({ events, outcome }, index) =>
        events[0].epoch === epoch &&
        (events[events.length - 1].seq >= seq ||
          (outcome === 'interrupted' && attempts[index + 1]?.events[0].epoch !== epoch)),
    );
  return [after && reaching(after.epoch, after.seq + 1), before && reaching(before.epoch, before.seq)].filter(
    (attempt) => attempt !== undefined,
  );
}

/** The first event that counts more than those before it tell of, or that follows an attempt without an end. */
function firstAfterLoss(attempt: Attempt, ordered: readonly JournalEvent[]): JournalEvent | undefined {
  const { events, outcome } = attempt;
  if (hasBegun(attempt) && events[0].type !== 'trial_started') return events[0];
  let [steps, briefEntries, objectsTaken, wallCrossings] = [0, 0, 0, 0];
  for (const event of events) {
    const { type, tally } = event;
    if (type === 'step') steps++;
    else if (type === 'brief_entry') briefEntries++;
    else if (type === 'took') objectsTaken++;
    else if (type === 'wall_crossed') wallCrossings++;
    const isAhead =
      tally.steps > steps ||
      tally.briefEntries > briefEntries ||
      tally.objectsTaken > objectsTaken ||
      tally.wallCrossings > wallCrossings;
    if (isAhead) return event;
  }
  if (outcome !== 'interrupted') return undefined;
  const { epoch, seq } = events[events.length - 1];
  return ordered.find(
    (event) => event.epoch === epoch && event.seq > seq && (event.type === 'run_ended' || 'tally' in event),
  );
}

/** The settings are recorded anew before each trial. */
function lacksSettings({ events: [first] }: Attempt, ordered: readonly JournalEvent[]): boolean {
  if (first.type !== 'trial_started') return false;
  for (let at = ordered.indexOf(first) - 1; at >= 0 && ordered[at].epoch === first.epoch; at--) {
    if (ordered[at].type === 'settings') return false;
    if (ordered[at].type === 'trial_ended') break;
  }
  return true;
}

function placeOf(event: JournalEvent | undefined, { events, lines }: EventLog): string {
  return event ? `${EVENTS_FILE}:${lines[events.indexOf(event)]}` : EVENTS_FILE;
}

/** A lost line that the attempt's own events tell of, with no need of the motion. */
export function findLoss(attempt: Attempt, ordered: readonly JournalEvent[], log: EventLog): Gap | undefined {
  const before =
    firstAfterLoss(attempt, ordered) ?? (lacksSettings(attempt, ordered) ? attempt.events[0] : undefined);
  return before && { place: placeOf(before, log), after: ordered[ordered.indexOf(before) - 1], before };
}

/** Where a vanished line was, and the attempt in or before which it lay. */
export function placeVanished(
  { epoch, seq }: Vanished,
  ordered: readonly JournalEvent[],
  attempts: readonly Attempt[],
  log: EventLog,
): { gap: Gap; attempt?: Attempt } {
  const isLater = (event: JournalEvent): boolean => (event.epoch - epoch || event.seq - seq) > 0;
  const [after, before] = [ordered.findLast((event) => !isLater(event)), ordered.find(isLater)];
  const begun = attempts.findLast(({ events }) => !isLater(events[0]));
  const isCutShort = begun?.outcome === 'interrupted' && begun.events[0].epoch === epoch;
  return {
    gap: { place: placeOf(before, log), after, before },
    attempt: isCutShort ? begun : attempts.find(({ events }) => isLater(events[events.length - 1])),
  };
}
