import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Remains } from '../participants/remains';
import type { ScreenProps } from '../screen';
import { useRegister } from '../use-register';
import { useAnswer } from '../use-task';
import { ChoiceList, FREE_PLAY, isStudyKey, studyKey } from './choice-list';
import { FreePlayDetail, LevelDetail, UnusableDetail } from './details';
import { LevelSettings } from './level-options';
import { Interruption } from './resume-offer';
import './run.css';
import { FIRST_LEVEL, useChoices, type Choices, type Choose } from './start-choices';
import { StartForm } from './start-form';
import { StudyDetail } from './study-detail';
import { WatchScreen } from './watch-screen';

export function RunScreen(host: ScreenProps): JSX.Element {
  const [choices, choose] = useChoices();
  // A run stays on screen after its end, until the operator has seen it.
  const [watchedRun, setWatchedRun] = useState('');
  const { plan, watch } = host.state;
  const isRunning = watch?.isOver === false;
  if (plan && isRunning && plan.run !== watchedRun) setWatchedRun(plan.run);
  return plan && watch && (isRunning || (plan.run === watchedRun && !plan.purpose)) ? (
    <WatchScreen key={plan.run} host={host} plan={plan} watch={watch} onDone={() => setWatchedRun('')} />
  ) : (
    <Preparation host={host} choices={choices} choose={choose} />
  );
}

function Preparation(props: { host: ScreenProps; choices: Choices; choose: Choose }): JSX.Element {
  const { host, choices, choose } = props;
  const { state, call, isShown } = host;
  const { value: register, problem } = useRegister(host);
  const studies = useAnswer(() => call('listStudies', {}), [state.station, state.problem, isShown]);
  const [isSetting, setIsSetting] = useState(false);
  const latest = register?.entries.at(-1);
  const inProgress =
    latest?.study && studies.value?.find(({ summary }) => summary?.name === latest.study?.name);
  // A level must not stand in for the study in progress while that is being checked.
  const isUnsettled =
    problem === undefined && (!register || (latest?.study && !(studies.value ?? studies.problem)));
  const selected = choices.selected ?? (inProgress ? studyKey(inProgress) : isUnsettled ? '' : FIRST_LEVEL);
  const mode = selected === FREE_PLAY ? 'free' : 'planned';
  const study = studies.value?.find((other) => studyKey(other) === selected);
  const entry = state.library.find(({ id }) => id === selected);
  const unread = register?.warnings.length ?? 0;
  const detail = (): JSX.Element => {
    if (selected === FREE_PLAY) return <FreePlayDetail />;
    if (study?.summary)
      return (
        <StudyDetail
          summary={study.summary}
          register={register}
          runKind={choices.runKind}
          station={state.station?.station?.name}
        />
      );
    return entry?.playable ? <LevelDetail {...entry.playable} /> : <UnusableDetail {...(study ?? entry)} />;
  };
  return (
    <div class="run-screen">
      <ChoiceList
        studies={studies}
        library={state.library}
        selected={selected}
        onSelect={(key) => choose({ selected: key, ...(isStudyKey(key) && { display: undefined }) })}
      />
      <div class="side">
        {latest && <Interruption host={host} entry={latest} />}
        {problem && state.connection === 'open' && <p class="alarm path">{problem}</p>}
        {unread > 0 && (
          <p class="status waiting">
            Part of the data folder cannot be read, so a code or a slot may be given twice. See Participants.
          </p>
        )}
        {register && register.remains > 0 && <Remains call={call} count={register.remains} />}
        {detail()}
      </div>
      <StartForm
        host={host}
        mode={mode}
        study={study}
        entry={entry}
        register={register}
        isRegisterAwaited={!register && problem === undefined}
        choices={choices}
        choose={choose}
        onSettings={() => setIsSetting(true)}
      />
      {isSetting && (
        <LevelSettings
          mode={mode}
          level={entry?.playable?.level}
          choices={choices}
          choose={choose}
          onClose={() => setIsSetting(false)}
        />
      )}
    </div>
  );
}
