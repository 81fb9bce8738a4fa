import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { StudyEntry } from '../../../shared/study/summary';
import { counted } from '../../../shared/wording';
import { DeleteButton } from '../form/delete-button';
import type { ScreenProps } from '../screen';
import { useAnswer, useTask } from '../use-task';
import { copyOf, newDraft, type Draft } from './draft';
import { AssignmentList, OrderPreview } from './orders';
import { Facts, Warnings } from './overview';
import { SimulateButton } from './simulate-button';

interface Props extends ScreenProps {
  readonly selected?: string;
  readonly onSelect: (id: string) => void;
  readonly onOpen: (draft: Draft) => void;
}

export function StudyLibrary({ state, call, isShown, selected, onSelect, onOpen }: Props): JSX.Element {
  const [looks, setLooks] = useState(0);
  const {
    value: entries = [],
    problem: listProblem,
    isBusy,
  } = useAnswer(
    () => call('listStudies', {}),
    [isShown, looks, state.connection, JSON.stringify(state.station)],
  );
  const [acting, act] = useTask<unknown>();
  const [slot, setSlot] = useState(1);
  const entry = entries.find(({ id }) => id === selected) ?? entries.at(0);
  const summary = entry?.summary;
  const open = ({ id }: StudyEntry, asCopy: boolean): void =>
    act(async () => {
      const opened = await call('openStudy', { id });
      onOpen(asCopy ? copyOf(opened.study) : opened);
    });
  const remove = ({ id }: StudyEntry): void =>
    act(async () => {
      await call('deleteStudy', { id });
      setLooks(looks + 1);
    });
  const select = (id: string): void => {
    onSelect(id);
    // What went wrong with another study no longer matters.
    act(() => Promise.resolve());
  };
  const problem = acting.problem ?? entry?.problem ?? listProblem;

  return (
    <div class="study-library">
      <section class="card" aria-label="Studies" aria-busy={isBusy}>
        <div class="row">
          <h2>Studies</h2>
          <button class="primary" onClick={() => onOpen(newDraft())}>
            New study
          </button>
        </div>
        <div class="scroll" role="radiogroup" aria-label="Study">
          {isBusy && entries.length === 0 && <p class="quiet">Checking…</p>}
          {entries.map((each, index) => (
            <Fragment key={each.id}>
              {each.isShipped !== entries[index - 1]?.isShipped && (
                <h3>{each.isShipped ? 'Shipped' : 'Yours'}</h3>
              )}
              <label class="option study-option">
                <input
                  type="radio"
                  name="study-library"
                  checked={each === entry}
                  onChange={() => select(each.id)}
                />
                <span>{each.summary?.name ?? each.fileName}</span>
                <small class={each.summary ? undefined : 'bad'}>
                  {each.summary
                    ? `${each.fileName} · ${counted(each.summary.trialCount, 'trial')}`
                    : 'Cannot be run'}
                </small>
              </label>
            </Fragment>
          ))}
        </div>
        <div class="row spread">
          <button class="link" onClick={() => act(() => call('showStudiesFolder', {}))}>
            Open the folder
          </button>
          <button class="link" onClick={() => setLooks(looks + 1)}>
            Read it again
          </button>
        </div>
      </section>
      <section class="card" aria-label="Overview">
        {entry && (
          <div class="row">
            <h2>{summary?.name ?? entry.fileName}</h2>
            {!entry.isShipped && (
              <DeleteButton
                fileName={entry.fileName}
                consequence="Nobody new can take part in it."
                onDelete={() => remove(entry)}
              />
            )}
            {summary && (
              <SimulateButton
                key={entry.id}
                call={call}
                id={entry.id}
                balancedAfter={summary.balancedAfter}
              />
            )}
            <button onClick={() => open(entry, true)}>Duplicate</button>
            {!entry.isShipped && <button onClick={() => open(entry, false)}>Edit</button>}
          </div>
        )}
        {problem && (
          <p class="alarm path" role="alert">
            {problem}
          </p>
        )}
        {summary && (
          <div class="scroll stack">
            {summary.description && <p class="path">{summary.description}</p>}
            <Warnings summary={summary} />
            <Facts summary={summary} />
            <AssignmentList key={entry.id} summary={summary} slot={slot} onSlot={setSlot} />
          </div>
        )}
      </section>
      <section class="card" aria-label="Order">
        {summary && <OrderPreview study={summary.study} slot={slot} onSlot={setSlot} />}
      </section>
    </div>
  );
}
