import type { Handlers } from '../../../shared/protocol/call';
import type { RESULT_CALLS } from '../../../shared/protocol/calls/result-calls';
import type { Services } from '../services';

export function resultHandlers({ data, thread }: Services): Handlers<typeof RESULT_CALLS> {
  // Starting a run needs the main worker, and must not wait for an hour of motion to be read.
  const own = thread.another();
  return {
    readResults: () => own.run((jobs) => jobs.readResults(data)),
    openExcerpt: (key) => own.run((jobs) => jobs.openExcerpt(data, key)),
    readFrames: ({ ticket, page }) => own.run((jobs) => jobs.readFramePage(ticket, page)),
  };
}
