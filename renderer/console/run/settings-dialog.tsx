import type { JSX } from 'preact';
import {
  DEFAULT_SETTINGS,
  SETTING_NAMES,
  settingsSchema,
  type SettingName,
  type Settings,
} from '../../../shared/settings/settings';
import { optionsOf } from '../../../shared/tables/settings';
import { Dialog } from '../dialog';

interface SettingChoices {
  /** Over the level's own. */
  readonly settings: Partial<Settings>;
  readonly locked: SettingName[];
}

interface Props extends SettingChoices {
  readonly levelSettings?: Partial<Settings>;
  readonly onChange: (changes: Partial<SettingChoices>) => void;
  readonly onClose: () => void;
}

export function SettingsDialog({ levelSettings, settings, locked, onChange, onClose }: Props): JSX.Element {
  const own = { ...DEFAULT_SETTINGS, ...levelSettings };
  const choose = (name: SettingName, value: Settings[SettingName]): void => {
    const chosen = Object.entries({ ...settings, [name]: value });
    onChange({ settings: Object.fromEntries(chosen.filter(([key]) => key !== name || value !== own[name])) });
  };
  const row = (name: SettingName): JSX.Element => {
    const { title, description = '' } = settingsSchema.properties[name];
    const options = optionsOf(name);
    const isLocked = locked.includes(name);
    return (
      <div key={name} class={name in settings ? 'setting changed' : 'setting'}>
        <div>
          <label for={`setting-${name}`}>{title}</label>
          <small id={`about-${name}`} class="quiet">
            {description.replaceAll('`', '')}
          </small>
        </div>
        <select
          id={`setting-${name}`}
          aria-describedby={`about-${name}`}
          value={String(settings[name] ?? own[name])}
          onChange={(event) => choose(name, options[event.currentTarget.selectedIndex])}
        >
          {options.map((option) => (
            <option key={option} value={String(option)}>
              {typeof option === 'boolean' ? (option ? 'on' : 'off') : option}
            </option>
          ))}
        </select>
        <label class="check">
          <input
            type="checkbox"
            aria-label={`Lock: ${title}`}
            checked={isLocked}
            onChange={() =>
              onChange({ locked: isLocked ? locked.filter((other) => other !== name) : [...locked, name] })
            }
          />
          <small>Lock</small>
        </label>
      </div>
    );
  };

  return (
    <Dialog title="Settings" closeLabel="Done" onClose={onClose}>
      <div class="scroll settings">{SETTING_NAMES.map(row)}</div>
      <div class="row">
        <p class="quiet grow">
          The participant cannot change a locked setting. Yours are marked •, and hold in every level.
        </p>
        <button onClick={() => onChange({ locked: SETTING_NAMES })}>Lock all</button>
        <button onClick={() => onChange({ locked: [] })}>Lock none</button>
        <button disabled={Object.keys(settings).length === 0} onClick={() => onChange({ settings: {} })}>
          Back to the level's own
        </button>
      </div>
    </Dialog>
  );
}
