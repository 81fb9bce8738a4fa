import { SETTING_NAMES, type SettingName } from '../../../shared/settings/settings';
import type { TextKey } from '../../../shared/texts/texts';
import type { Page } from './pages';
import { optionsOf } from './setting-options';
import { choiceRow, LAST_ROW, row, split, type Box, type Widget } from './widgets';

const GROUPS = [
  { title: 'menuMap', names: SETTING_NAMES.filter((name) => name.startsWith('map')) },
  { title: 'menuHints', names: ['visited', 'hotCold', 'arrows', 'nextStep', 'beacon'] },
  { title: 'menuCounters', names: SETTING_NAMES.filter((name) => name.startsWith('show')) },
] satisfies Tab[];

interface Tab {
  readonly title: TextKey;
  readonly names: readonly SettingName[];
}

/** A setting that belongs to no group is a general one. */
const TABS: readonly Tab[] = [
  {
    title: 'menuGeneral',
    names: SETTING_NAMES.filter((name) => !GROUPS.some(({ names }: Tab) => names.includes(name))),
  },
  ...GROUPS,
];

const LOCK_WIDTH = 44;

function lockAtEnd(box: Box, text: string): Widget {
  return {
    box: { ...box, x: box.x + box.width - LOCK_WIDTH, width: LOCK_WIDTH },
    look: 'note',
    text,
    glyph: 'lock',
  };
}

export function settingsPage(): Page {
  let open = TABS[0];
  return (pages) => {
    const { say, run } = pages.context;
    const isLocked = (name: SettingName): boolean =>
      run.plan.locked.includes(name) || name in (run.lesson?.settings ?? {});
    const lockText = say(run.lesson ? 'menuLockedByLesson' : 'menuLocked');
    const tabBoxes = split(
      row(0),
      TABS.map(() => 1),
    );
    const settingRow = (name: SettingName, index: number): Widget[] => {
      const title = say(`setting_${name}`);
      const options = optionsOf(name, say).map(({ value, text }) => {
        const isChosen = run.settings[name] === value;
        const press = (): void => {
          if (!isChosen) run.input({ type: 'setting_changed', settings: { [name]: value } });
        };
        return { text, isChosen, press };
      });
      const widgets = choiceRow(index + 1, title, options, isLocked(name));
      return isLocked(name)
        ? [...widgets, { ...lockAtEnd(widgets[0].box, lockText), group: title }]
        : widgets;
    };
    const [legendLock, legend] = split(row(LAST_ROW), [LOCK_WIDTH, row(0).width]);
    return [
      ...pages.heading(say('menuSettings')),
      ...TABS.map((tab, index): Widget => ({
        box: tabBoxes[index],
        look: tab === open ? 'openTab' : 'tab',
        text: say(tab.title),
        press: () => (open = tab),
      })),
      ...open.names.flatMap(settingRow),
      ...(open.names.some(isLocked)
        ? [lockAtEnd(legendLock, ''), { box: legend, look: 'label', text: lockText } as const]
        : []),
    ];
  };
}
