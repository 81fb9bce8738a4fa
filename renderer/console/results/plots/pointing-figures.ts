import { contest, estimate } from '../../../../shared/results/analysis';
import { ANGLE } from '../../../../shared/results/measures';
import { PREDICTIONS } from '../../../../shared/results/results';
import { counted } from '../../../../shared/wording';
import { aimPanel } from './aim-panel';
import type { Box } from './render';
import type { Drawn, Sheet } from './sheet';

export function pointingFigures(sheet: Sheet): Drawn[] {
  const { attempts } = sheet.request;
  const { predictions, unpaired, responsesOf, errorFrom } = contest(attempts);
  if (predictions.length === 0) return [];
  const pairing =
    unpaired > 0
      ? `Leaves out ${counted(unpaired, 'response')} for which the true or the flat direction is undefined, so that both are judged on the same ones.`
      : '';
  const panels = predictions.map((name) => ({
    measure: { ...ANGLE, name, title: `${PREDICTIONS[name]}: error` },
    rows: estimate(attempts, errorFrom(name)),
  }));
  const aims = predictions.map(
    (name) => (box: Box) =>
      aimPanel(
        sheet.look,
        box,
        PREDICTIONS[name],
        attempts.flatMap((attempt) =>
          responsesOf(attempt).flatMap(({ predictions: { [name]: predicted } }) =>
            predicted
              ? {
                  participant: attempt.participant,
                  group: attempt.group,
                  predictedDeg: predicted.deg,
                  errorDeg: predicted.errorDeg,
                }
              : [],
          ),
        ),
      ),
  );
  return [
    sheet.stripPage('Absolute pointing error', panels, ['Pointing at random gives 90°.', pairing], true),
    sheet.page(
      'Every pointing response',
      sheet.underKey(sheet.sideBySide(0, 320, aims)),
      [
        'Each mark is one response, so marks are not independent. On the line, a response matches the prediction.',
        pairing,
      ],
      [],
    ),
  ];
}
