import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { FieldPath } from '../../../shared/document/fault';
import { isSameJson } from '../../../shared/editor/fields';
import { beforeBurst, begin, commit } from '../../../shared/editor/history';
import type { SaveResult } from '../../../shared/editor/saving';
import { withUsesRenamed } from '../../../shared/study/renaming';
import type { Study } from '../../../shared/study/schema';
import { describeDesign, type StudySummary } from '../../../shared/study/summary';
import { counted } from '../../../shared/wording';
import { Dialog } from '../dialog';
import { isForEditor, useEditing } from '../form/editing';
import { burstOf } from '../form/schema-form';
import type { ScreenProps } from '../screen';
import { useAnswer } from '../use-task';
import { keepDraft, type Draft } from './draft';
import { OrderPreview } from './orders';
import { Warnings } from './overview';
import { describePlace, focusFault, partWith, StudyForm, type Part } from './study-form';

interface Props extends ScreenProps {
  readonly opening: Draft;
  /** With the study's file, if it has one. */
  readonly onClose: (fileName?: string) => void;
}

export function StudyEditor({ opening, onClose, state, call, isShown }: Props): JSX.Element {
  const [history, setHistory] = useState(begin(opening.study));
  const study = history.present;
  const [saved, setSaved] = useState({
    file: opening.file,
    study: opening.isUnsaved ? undefined : opening.study,
  });
  const { file } = saved;
  const isUnsaved = useMemo(() => !isSameJson(study, saved.study), [study, saved]);
  useEffect(() => keepDraft({ study, file, isUnsaved }), [study, saved]);

  const [sitting] = useState(() => crypto.randomUUID());
  const check = useAnswer(
    () => call('checkStudy', { sitting, study }),
    [study, isShown, state.connection, JSON.stringify(state.station)],
  );
  const { summary, fault, problem = check.problem } = check.value ?? {};
  // The last order that made sense stays in view while a field is half typed.
  const [sound, setSound] = useState<StudySummary>();
  useEffect(() => summary && setSound(summary), [summary]);
  const [slot, setSlot] = useState(1);
  const [part, setPart] = useState<Part>('Study');

  const [isLeaving, setIsLeaving] = useState(false);
  const save = async (name: string, replaces?: string): Promise<SaveResult> => {
    const result = await call('saveStudy', { name, study, replaces });
    if (result.isSaved) setSaved({ file: { fileName: result.fileName, version: result.version }, study });
    return result;
  };
  const editing = useEditing({
    noun: 'study',
    name: file?.fileName ?? study.name,
    file,
    history,
    setHistory,
    save,
  });
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): unknown =>
      isShown && isForEditor(event) && editing.obeyKey(event);
    const onLeave = (event: Event): unknown => isUnsaved && event.preventDefault();
    const stop = new AbortController();
    addEventListener('keydown', onKeyDown, stop);
    addEventListener('beforeunload', onLeave, stop);
    return () => stop.abort();
  });

  const [sought, setSought] = useState(0);
  const showFault = (): void => {
    setPart(partWith(fault?.path ?? []));
    setSought(sought + 1);
  };
  useLayoutEffect(focusFault, [sought]);
  const change = (next: Study, path: FieldPath): void => {
    const burst = burstOf(path);
    setHistory((old) => commit(old, withUsesRenamed(beforeBurst(old, burst), next, path), burst));
  };

  return (
    <div class="study-editor">
      <div class="row study-bar">
        <button onClick={() => (isUnsaved ? setIsLeaving(true) : onClose(file?.fileName))}>← Studies</button>
        <h2>
          {study.name}{' '}
          <small class={isUnsaved ? 'changed' : 'quiet'}>
            {isUnsaved ? 'Not saved' : `Saved as ${file?.fileName}`}
          </small>
        </h2>
        {editing.undoButtons}
        {editing.saveButtons}
      </div>
      <StudyForm
        study={study}
        library={state.library}
        fault={fault}
        part={part}
        onPart={setPart}
        onChange={change}
      />
      <section class="card" aria-label="Order" aria-busy={check.isBusy}>
        <div class="stack study-verdict" role="status">
          {editing.saveProblem && isUnsaved && <p class="alarm path">{editing.saveProblem}</p>}
          {summary && (
            <p class="status good">
              Ready to run: {describeDesign(summary)}, {counted(summary.trialCount, 'trial')}
              {summary.balancedAfter > 1 && `, balanced after every ${summary.balancedAfter} participants`}.
            </p>
          )}
          {summary && <Warnings summary={summary} />}
          {problem && (
            <p class="status study-fault path">
              {fault ? `${describePlace(study, fault.path)}: ${fault.message}` : problem}{' '}
              {fault && (
                <button class="link" onClick={showFault}>
                  Show
                </button>
              )}
            </p>
          )}
        </div>
        {sound && (
          <div class={summary ? 'side grow' : 'side grow study-stale'}>
            <OrderPreview study={sound.study} slot={slot} onSlot={setSlot} />
          </div>
        )}
      </section>
      {isLeaving && (
        <Dialog
          title="Leave without saving?"
          closeLabel="Keep editing"
          isSmall
          onClose={() => setIsLeaving(false)}
        >
          <div class="row">
            <p class="grow">Your changes to this study will be lost.</p>
            <button class="danger" onClick={() => onClose(file?.fileName)}>
              Discard them
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
