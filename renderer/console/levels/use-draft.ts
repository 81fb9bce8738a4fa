import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isSameJson } from '../../../shared/editor/fields';
import type { SaveResult } from '../../../shared/editor/saving';
import { messageOf } from '../../../shared/input-error';
import type { Level } from '../../../shared/level/schema';
import type { Draft } from '../../../shared/protocol/calls/level-calls';
import type { ScreenProps } from '../screen';

export interface Opening extends Draft {
  /** Whether it would be work to make this level again, even before it is edited. */
  readonly isUnsaved?: boolean;
}

interface Keeping {
  readonly file: Draft['file'];
  readonly isUnsaved: boolean;
  /** Why the draft could not be kept. */
  readonly problem?: string;
  readonly save: (name: string, replaces?: string) => Promise<SaveResult>;
}

/** Has the host keep a draft of the level for as long as it differs from what was opened or saved. */
export function useDraft(opening: Opening, level: Level, { state, call, send }: ScreenProps): Keeping {
  const { id } = opening;
  const [saved, setSaved] = useState({
    file: opening.file,
    level: opening.isUnsaved ? undefined : opening.level,
  });
  const [keeping, setKeeping] = useState<{ level?: Level; problem?: string }>({ level: opening.level });
  const isUnsaved = useMemo(() => !isSameJson(level, saved.level), [level, saved]);
  const wasKept = useRef(opening.isUnsaved);
  const { file } = saved;
  useLayoutEffect(() => {
    wasKept.current ||= isUnsaved;
    if (!wasKept.current || state.connection !== 'open') return;
    (isUnsaved ? call('keepLevelDraft', { id, level, file }) : call('dropLevelDraft', { id })).then(
      () => setKeeping({ level }),
      (error: unknown) => setKeeping({ problem: messageOf(error) }),
    );
  }, [level, saved, state.connection]);
  const isStranded = state.connection !== 'open' && keeping.level !== level;
  const problem = isStranded ? 'the console has lost touch with Holonomy.' : keeping.problem;
  return {
    file,
    isUnsaved,
    problem: isUnsaved ? problem : undefined,
    async save(name, replaces) {
      const result = await call('saveLevel', { name, level, replaces });
      if (result.isSaved) {
        setSaved({ file: { fileName: result.fileName, version: result.version }, level });
        send({ type: 'refresh' });
      }
      return result;
    },
  };
}
