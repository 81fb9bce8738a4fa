import { FieldFault, type FieldPath } from '../document/fault';
import { quote } from '../input-error';
import { kindOf } from '../kinds/kinds';
import { LIMITS } from '../limits';
import { checkFactors, checkUnique } from './check-factors';
import {
  appliesTo,
  combine,
  conditionsOf,
  countConditions,
  NO_CONDITION,
  type Condition,
} from './conditions';
import { entriesOf, indexOfName, type FullEntry } from './entries';
import { type Block, type Placed, type Study } from './schema';

/** A trial of a block, and the conditions in which someone meets it. */
export interface Use {
  readonly block: Block;
  readonly entry: FullEntry;
  readonly conditions: readonly Condition[];
}

/** Throws a `FieldFault` unless the study makes sense, its levels and options apart. It spells `only` as the factors do. */
export function checkStudy(study: Study): Use[] {
  checkFactors(study);
  for (const list of ['levels', 'trials', 'blocks'] as const)
    checkUnique(
      study[list]?.map(({ name }) => name),
      (index) => [list, index, 'name'],
    );
  checkUnique(study.stations, (index) => ['stations', index]);
  study.levels?.forEach(({ generate, inline }, index) => {
    if (!generate === !inline)
      throw new FieldFault(
        ['levels', index],
        'needs either a recipe ("generate") or to be written out ("inline"), and not both',
      );
  });
  const rounds = countConditions(study, 'within');
  if (rounds > 1 && !study.blocks.some(({ perCondition }) => perCondition))
    throw new FieldFault(
      ['blocks'],
      'a factor varies within participants, so some block needs "perCondition": true',
    );

  const groups = conditionsOf(study, 'between');
  const within = conditionsOf(study, 'within');
  const counts = groups.map(() => 0);
  const uses = study.blocks.flatMap((block, index) => {
    checkPlace(study, block, block, ['blocks', index]);
    const met = groups.map((group) =>
      (block.perCondition ? within : [NO_CONDITION])
        .map((round) => combine(group, round))
        .filter((condition) => appliesTo(block, condition)),
    );
    return entriesOf(study, index).map((entry) => {
      checkPlace(study, block, entry, entry.pathTo());
      const conditions = met.flatMap((all, group) => {
        const some = all.filter((condition) => appliesTo(entry, condition));
        counts[group] += some.length * (entry.repeat ?? 1);
        return some;
      });
      if (Math.max(...counts) > LIMITS.trialsInRun)
        throw new FieldFault(
          entry.pathTo(),
          `with this, a run is past the limit of ${LIMITS.trialsInRun} trials`,
        );
      if (conditions.length === 0)
        throw new FieldFault(entry.pathTo('only'), 'its block is never run with these values');
      checkLevelFields({ block, entry, conditions }, block.perCondition ? rounds : 1);
      return { block, entry, conditions };
    });
  });
  const idle = groups.find((_, group) => counts[group] === 0);
  if (idle) throw new FieldFault(['blocks'], `the group ${quote(idle.name)} has no trials`);
  return uses;
}

function checkPlace(study: Study, block: Block, { only, skipIn }: Placed, path: FieldPath): void {
  if (skipIn && !(block.perCondition && countConditions(study, 'within') > 1))
    throw new FieldFault(
      [...path, 'skipIn'],
      'there are rounds only in a block with "perCondition", and a factor within',
    );
  if (!only) return;
  const { factors = [] } = study;
  checkUnique(Object.keys(only), () => [...path, 'only']);
  for (const [written, values] of Object.entries(only)) {
    const at = [...path, 'only', written];
    const factor =
      factors[
        indexOfName(
          factors.map(({ name }) => name),
          written,
          'factor',
          at,
        )
      ];
    if (factor.varies === 'within' && !block.perCondition)
      throw new FieldFault(
        at,
        'this factor varies within participants, so the block needs "perCondition": true',
      );
    const names = factor.values.map(({ name }) => name);
    const spelled = values.map((value, index) => names[indexOfName(names, value, 'value', [...at, index])]);
    Reflect.deleteProperty(only, written);
    only[factor.name] = spelled;
  }
}

function checkLevelFields({ entry, conditions }: Use, rounds: number): void {
  const { kind, level, levels, matched } = entry;
  const refuse = (field: string, cause: string): never => {
    throw new FieldFault(entry.pathTo(field), cause);
  };
  if (!kindOf(kind).usesLevel) {
    const given = (['level', 'levels', 'matched'] as const).find((field) => entry[field]);
    if (given) refuse(given, `a trial of the kind "${kind}" takes no level`);
    return;
  }
  if (levels && level !== undefined) refuse('levels', 'give "level" or "levels", not both');
  if (levels && matched) refuse('matched', 'it makes images of one "level", so it cannot go with "levels"');
  if (levels && levels.length < rounds)
    refuse('levels', `there are ${rounds} rounds, so it needs at least ${rounds} levels`);
  if (matched && !kindOf(kind).isTurnable)
    refuse('matched', `the options of the kind "${kind}" would not turn with the level`);
  if (matched && rounds < 2) refuse('matched', 'it needs a block with "perCondition", and a factor within');
  const lacking = conditions.find((condition) => condition.level === undefined);
  if (!levels && level === undefined && lacking)
    refuse('level', `a trial of the kind "${kind}" needs a level`);
}
