/** The files of one run's folder. */
export const PLAN_FILE = 'plan.json';
export const EVENTS_FILE = 'events.jsonl';
export const MOTION_FILE = 'motion.csv';
/** There only once the operator has said something. */
export const REMARKS_FILE = 'remarks.jsonl';
export const CHECKSUMS_FILE = 'checksums.jsonl';
/** Lets the page back in after the host restarts, without the token itself lying on disk. */
export const TOKEN_FILE = 'token.sha256';
