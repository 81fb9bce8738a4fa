import { Check } from '@sinclair/typebox/value';
import { kindOf } from '../kinds/kinds';
import type { Trial } from '../trial/trial';
import type { Plan, PlannedTrial } from './plan';
import type { Input } from './records';

/** As much of a run as decides what it takes from its page. */
interface Standing {
  readonly plan: Plan;
  readonly planned?: PlannedTrial;
  readonly trial?: Trial;
  readonly nextTrialNumber: number;
  readonly isMenuOpen: boolean;
  readonly isHeld: boolean;
  readonly isOver: boolean;
}

export function fitsKind(act: unknown, { kind }: PlannedTrial): boolean {
  const schema = kindOf(kind).act;
  return schema !== undefined && Check(schema, act);
}

/** An input that is not allowed is dropped, and leaves no record. */
export function isAllowed(input: Input, run: Standing): boolean {
  const { plan, planned, trial, isMenuOpen, isHeld, isOver } = run;
  const isFree = plan.mode === 'free' && !isOver;
  switch (input.type) {
    case 'menu_opened':
      return !isMenuOpen && trial !== undefined && trial.outcome !== 'stopped' && !isHeld;
    case 'menu_closed':
      return isMenuOpen;
    case 'setting_changed':
      return !plan.locked.some((name) => name in input.settings);
    case 'trial_added':
      return isFree && !trial && input.number === run.nextTrialNumber;
    case 'trial_left':
      // A simulated walker may give up, but nobody else in a planned run.
      return (isFree || (plan.runKind === 'simulated' && !isOver)) && trial !== undefined;
    case 'acted': {
      const isUnderWay = trial?.hasStarted === true && !trial.outcome && !isHeld && !isMenuOpen;
      return isUnderWay && planned !== undefined && fitsKind(input.act, planned);
    }
    case 'quit':
      return plan.mode !== 'planned' && !isOver;
    case 'room_moved':
      return true;
  }
}
