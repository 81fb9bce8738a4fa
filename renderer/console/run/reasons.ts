/** What the operator picks from. A table is easier to count when the same cause has the same words. */
export const TRIAL_REASONS = [
  'Technical fault',
  'Tracking was poor',
  'The participant misunderstood the task',
  'The participant was disturbed',
  'The participant gave up',
  'Operator error',
];

/** Why a run is most likely stopped while it is held. */
export const HOLD_REASONS = { sickness: 'The participant felt unwell', overtime: 'Out of time' };
export const FALSE_START = 'Started by mistake';

export const RUN_REASONS = [
  HOLD_REASONS.sickness,
  'The participant chose to stop',
  'Technical fault',
  HOLD_REASONS.overtime,
  FALSE_START,
];

export const EXCLUSION_REASONS = ['Did not finish', 'Did not follow the instructions', ...RUN_REASONS];
