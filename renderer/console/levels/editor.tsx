import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ifSound } from '../../../shared/document/fault';
import { begin, commit } from '../../../shared/editor/history';
import { sketchOf, type Sketch } from '../../../shared/editor/sketch';
import { toolsFor } from '../../../shared/editor/tools';
import { traceWalk } from '../../../shared/figure/walk';
import type { Level } from '../../../shared/level/schema';
import { isForEditor, useEditing } from '../form/editing';
import type { ScreenProps } from '../screen';
import { useAnswer } from '../use-task';
import { Canvas } from './canvas';
import './editor.css';
import { Glyph } from './glyph';
import { Panel } from './panel';
import { SITTING } from './sitting';
import { TestPlay } from './test-play';
import { useDraft, type Opening } from './use-draft';
import { useWorkbench } from './use-workbench';

interface Props extends ScreenProps {
  readonly opening: Opening;
  readonly onClose: () => void;
}

/** The level's sketch, or while its world makes no sense, the last one that there was. */
function useSketch(level: Level): Sketch {
  const last = useRef<Sketch>(undefined);
  last.current = useMemo(
    () => ifSound(() => sketchOf(level, last.current?.gazetteer)) ?? last.current ?? sketchOf({ rooms: {} }),
    [level],
  );
  return last.current;
}

export function Editor({ opening, onClose, ...screen }: Props): JSX.Element {
  const { state, call, isShown } = screen;
  const [history, setHistory] = useState(begin(opening.level));
  const level = history.present;
  const change = (next: Level, burst?: string): void => setHistory((old) => commit(old, next, burst));
  const sketch = useSketch(level);
  const isDrawn = sketch.level === level;
  const bench = useWorkbench(sketch, change);
  const { file, isUnsaved, problem, save } = useDraft(opening, level, screen);

  const obstacles = JSON.stringify(state.station?.station?.obstacles);
  const check = useAnswer(async () => {
    const verdict = await call('checkLevel', { sitting: SITTING, level });
    return verdict && { ...verdict, sketch };
  }, [level, obstacles, state.connection]);
  // The last walk stays on the map until the next is known, unless its rooms are those of another world.
  const visits = useMemo(() => {
    const { walk, sketch: walked } = check.value ?? {};
    return walk && walked?.gazetteer === sketch.gazetteer ? traceWalk(walked, walk.moves) : undefined;
  }, [check.value, sketch.gazetteer]);

  const editing = useEditing({ noun: 'level', name: level.name ?? '', file, history, setHistory, save });
  useLayoutEffect(() => {
    if (!isShown) return undefined;
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!isForEditor(event)) return;
      editing.obeyKey(event);
      const [toolName] = toolsFor(sketch).find(([, tool]) => tool.key === event.key.toLowerCase()) ?? [];
      const isTyping = (event.target as Element).matches('input[type=text], textarea, select');
      if (!toolName || isTyping || event.ctrlKey || event.metaKey) return;
      bench.takeUp(toolName);
      event.preventDefault();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  const { tool, first, refusal } = bench;
  const trouble = problem ? `Your changes are not being kept: ${problem}` : editing.saveProblem;
  const hint = `${tool.hints[first ? 1 : 0]}${first ? ' Take up any tool to give up.' : ''}`;
  return (
    <div class="editor">
      <div class="row editor-bar">
        <button onClick={() => (!problem || confirm('Leave, and lose your changes?')) && onClose()}>
          ← Library
        </button>
        <h2>
          {level.name ?? file?.fileName ?? 'Untitled'}{' '}
          <small class={isUnsaved ? 'changed' : 'quiet'}>
            {isUnsaved
              ? `Not saved${problem ? '' : ', but kept as a draft'}`
              : file && `Saved as ${file.fileName}`}
          </small>
        </h2>
        {editing.undoButtons}
        <TestPlay {...screen} level={check.value?.fault && !check.isBusy ? undefined : level} />
        {editing.saveButtons}
      </div>
      {trouble && (
        <p class="alarm path editor-bar" role="alert">
          {trouble}
        </p>
      )}
      <div class="card editor-tools" role="radiogroup" aria-label="Tool">
        {toolsFor(sketch).map(([name, each]) => (
          <label key={name} class="option">
            <input
              type="radio"
              name="editor-tool"
              checked={each === tool}
              onChange={() => bench.takeUp(name)}
            />
            <Glyph of={name} />
            <span>{each.label}</span>
            <kbd aria-hidden="true">{each.key.toUpperCase()}</kbd>
          </label>
        ))}
      </div>
      <section class="card editor-map" aria-label="Map">
        <p class={refusal || !isDrawn ? 'bad' : undefined} aria-live="polite">
          {isDrawn ? (refusal ?? hint) : 'The map waits until the world makes sense.'}
        </p>
        <div class="editor-frame" inert={!isDrawn}>
          <Canvas bench={bench} visits={visits} />
        </div>
        <small id="editor-keys" class="quiet">
          On the map: <kbd>arrows</kbd> go from room to room, <kbd>Enter</kbd> uses the tool there, and{' '}
          <kbd>Shift</kbd>+<kbd>arrow</kbd> uses it on a side.
        </small>
      </section>
      <Panel level={level} bench={bench} isDrawn={isDrawn} check={check} onChange={change} />
    </div>
  );
}
