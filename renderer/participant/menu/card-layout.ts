import { describePoint, isRow, type Question } from './card';
import { LEADING, typeset, wrap, type Measure } from './typeset';
import { row, split, type Box, type Widget } from './widgets';

/** Between the heading and the row of buttons. */
export const BODY: Box = { ...row(0), y: 124, height: 584 };
const PROSE_SIZE = 38;
const LINE = PROSE_SIZE * LEADING;
const GAP = 14;
const SCALE = { height: 112, labelHeight: 136 };
const ONE_COLUMN_UP_TO = 7;
const CHOICES_HEIGHT = 484;

/** How much of the body the answers take, from its foot. */
function answersHeight(question: Question): number {
  if (isRow(question)) return SCALE.height + SCALE.labelHeight + 2 * GAP;
  return Math.min(rowsOf(question) * (row(0).height + GAP), CHOICES_HEIGHT);
}

function rowsOf({ points }: Question): number {
  return points.length <= ONE_COLUMN_UP_TO ? points.length : Math.ceil(points.length / 2);
}

/**
 * The text, a sheet at a time. One that leaves no room for the answers is read first, and then only its end
 * stands above them.
 */
export function paginate(text: string, question: Question | undefined, measure: Measure): Widget[] {
  const lines = wrap(text, BODY.width / PROSE_SIZE - 1, measure);
  const room = Math.floor(BODY.height / LINE);
  const sheetCount = Math.ceil(lines.length / room);
  // Even shares, so that no sheet has one stray line.
  const each = Math.ceil(lines.length / sheetCount);
  const sheets = Array.from({ length: sheetCount }, (_, at) => lines.slice(at * each, (at + 1) * each));
  const lastHeight = BODY.height - (question ? answersHeight(question) : 0);
  const lastRoom = Math.floor(lastHeight / LINE);
  if (question && lines.length > lastRoom) sheets.push(lines.slice(-lastRoom));
  return sheets.map((part, at) => ({
    box: { ...BODY, height: at === sheets.length - 1 ? lastHeight : BODY.height },
    look: lines.length > 2 ? 'label' : 'text',
    text: part.join(' '),
    set: { size: PROSE_SIZE, lines: part },
  }));
}

/** A button for each answer, in the order of the question's points, and then any labels. */
export function layOutAnswers(question: Question, measure: Measure): Widget[] {
  const height = answersHeight(question);
  const area = { ...BODY, y: BODY.y + BODY.height - height + GAP, height };
  return isRow(question) ? layOutScale(question, area, measure) : layOutList(question, area, measure);
}

function layOutScale({ points }: Question, area: Box, measure: Measure): Widget[] {
  const boxes = split(
    { ...area, height: SCALE.height },
    points.map(() => 1),
  );
  const labelled = points.filter(({ label }) => label !== undefined);
  const places = split(
    { ...area, y: area.y + SCALE.height + GAP, height: SCALE.labelHeight },
    labelled.map(() => 1),
  );
  const labels = labelled.map(({ label = '' }, at): Widget => {
    const isEnd = labelled.length < points.length && (at === 0 || at === labelled.length - 1);
    return {
      box: places[at],
      look: 'note',
      text: label,
      align: isEnd ? (at === 0 ? 'left' : 'right') : 'centre',
      isAtTop: true,
    };
  });
  const buttons = points.map(({ value }, at): Widget => ({
    box: boxes[at],
    look: 'button',
    text: `${value}`,
  }));
  return [...typeset(buttons, 40, measure), ...typeset(labels, 32, measure)];
}

function layOutList(question: Question, area: Box, measure: Measure): Widget[] {
  const rows = rowsOf(question);
  const columns = split(area, rows < question.points.length ? [1, 1] : [1]);
  const pitch = area.height / rows;
  const buttons = question.points.map((point, at): Widget => ({
    box: { ...columns[Math.floor(at / rows)], y: area.y + (at % rows) * pitch, height: pitch - GAP },
    look: 'button',
    text: describePoint(question, point),
  }));
  return typeset(buttons, 36, measure);
}
