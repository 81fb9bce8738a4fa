import { estimate, learningCurve, reading } from '../../../../shared/results/analysis';
import { MEASURES, type Measure } from '../../../../shared/results/measures';
import type { Request } from '../../../../shared/results/selection';
import { counted } from '../../../../shared/wording';
import { curvePanel } from './curve-panel';
import { peoplePanel } from './people-panel';
import { pointingFigures } from './pointing-figures';
import { labelOf } from './scale';
import { AXIS_HEIGHT, Sheet, WIDTH, type Drawn } from './sheet';

const PERSON_ROW = 22;

function scopeOf({ title, scope }: Measure): string {
  return scope ? `${title}: ${scope}.` : '';
}

function curveFigure(sheet: Sheet): Drawn | undefined {
  const { attempts, grouping, measure } = sheet.request;
  const curve = learningCurve(attempts, reading(measure.name));
  if (curve.every(({ position }) => position === 1)) return undefined;
  const box = { width: WIDTH, height: 320 };
  const panel = curvePanel(
    sheet.look,
    box,
    measure,
    curve,
    `Trial, in the order done within each ${grouping}`,
  );
  const [least, most] = [Math.min, Math.max].map((end) => end(...curve.map(({ n }) => n)));
  const caption = [
    `Means with 95% confidence intervals, of ${least === most ? '' : `${least} to `}${counted(most, 'participant')} at each point. Thin lines are participants.`,
    scopeOf(measure),
  ];
  const body = sheet.underKey({ height: box.height, parts: [panel] });
  const title = measure.questionnaire
    ? `${measure.title}, over time`
    : `Learning curve: ${measure.title.toLowerCase()}`;
  return sheet.page(title, body, caption, [{ heading: labelOf(measure), rows: curve }]);
}

function groupFigure(sheet: Sheet, title: string, measures: readonly Measure[]): Drawn | undefined {
  const { attempts } = sheet.request;
  const all = measures.map((measure) => ({ measure, rows: estimate(attempts, reading(measure.name)) }));
  const panels = all.filter(({ rows }) => rows.length > 0);
  // A guided walk has no efficiency, and is completed by being led.
  if (panels.length === 0 || (panels.length < all.length && attempts[0].kind === 'pointing'))
    return undefined;
  return sheet.stripPage(
    title,
    panels,
    panels.map(({ measure }) => scopeOf(measure)),
  );
}

function peopleFigure(sheet: Sheet): Drawn | undefined {
  const { attempts, measure } = sheet.request;
  const read = reading(measure.name);
  const trials = attempts.flatMap((attempt) =>
    read(attempt).map((value) => ({ participant: attempt.participant, group: attempt.group, value })),
  );
  const people = [...new Set(trials.map(({ participant }) => participant))];
  if (people.length === 0) return undefined;
  const estimates = estimate(attempts, read);
  const box = { width: WIDTH, height: people.length * PERSON_ROW + AXIS_HEIGHT };
  const body = sheet.underKey({
    height: box.height,
    parts: [peoplePanel(sheet.look, box, measure, estimates, trials, people)],
  });
  const caption = ["Open marks are trials, and solid marks each participant's mean.", scopeOf(measure)];
  return sheet.page(`${measure.title} by participant`, body, caption, []);
}

/** Each figure that these attempts have the data for. */
export function drawFigures(request: Request): Drawn[] {
  const sheet = new Sheet(request);
  const { measure } = request;
  const { efficiency, completion, score, trueError, flatError } = MEASURES;
  const isAlwaysDrawn = [efficiency, completion, score, trueError, flatError].some(
    ({ name }) => name === measure.name,
  );
  return [
    curveFigure(sheet),
    ...pointingFigures(sheet),
    groupFigure(sheet, 'Efficiency and completion', [efficiency, completion]),
    groupFigure(sheet, 'Score', [score]),
    isAlwaysDrawn ? undefined : groupFigure(sheet, measure.title, [measure]),
    peopleFigure(sheet),
  ].filter((figure) => figure !== undefined);
}
