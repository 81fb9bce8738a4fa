import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { runsOf } from '../../../shared/register/register';
import { PARTICIPANT_CODE } from '../../../shared/run/plan';
import { Check } from '../check';
import type { ScreenProps } from '../screen';
import { useRegister } from '../use-register';
import { ActForm } from './act-form';
import { CodeInput } from './code-field';

interface Props {
  readonly host: ScreenProps;
  readonly run: string;
  readonly participant: string;
  readonly onClose: () => void;
}

/** Gives one run the code that it should have had. */
export function CodeForm({ host, run, participant, onClose }: Props): JSX.Element {
  const [text, setText] = useState(participant);
  const [isSamePerson, setIsSamePerson] = useState(false);
  const code = text.trim();
  const entries = useRegister(host).value?.entries ?? [];
  const holder = code === participant ? undefined : runsOf(entries, code).find((entry) => entry.run !== run);
  return (
    <ActForm
      title="Correct this run's code"
      action="Correct it"
      isReady={PARTICIPANT_CODE.test(code) && code !== participant && (!holder || isSamePerson)}
      onClose={onClose}
      onSubmit={() => host.call('correctCode', { run, participant: code, isSamePerson })}
    >
      <CodeInput
        label="The right code"
        text={text}
        onType={(typed) => {
          setText(typed);
          setIsSamePerson(false);
        }}
      />
      {holder && (
        <Check isOn={isSamePerson} onChange={setIsSamePerson}>
          {holder.participant} is in use, and is the same person
        </Check>
      )}
      <small class="quiet">The run keeps its slot. Results and later exports show the new code.</small>
    </ActForm>
  );
}
