import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Request } from '../../../shared/results/selection';
import { useAnswer } from '../use-task';
import { FigureCard } from './figure-card';
import type { Drawn } from './plots/sheet';

const figure = (value?: number): string =>
  value === undefined
    ? '–'
    : Math.abs(value) >= 100
      ? value.toFixed(0)
      : value.toFixed(Math.abs(value) >= 10 ? 1 : 2);

function Numbers({ tables }: Pick<Drawn, 'tables'>): JSX.Element {
  return (
    <details>
      <summary>Numbers</summary>
      {tables.map(({ heading, rows }) => (
        <table key={heading}>
          <thead>
            <tr>
              {[heading, 'Participants', 'Mean', 'SD', '95% interval'].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ group, position, n, mean, sd, low, high }, index) => (
              <tr key={index}>
                <th scope="row">{position ? `${group}, trial ${position}` : group}</th>
                <td>{n}</td>
                <td>{figure(mean)}</td>
                <td>{figure(sd)}</td>
                <td>{low === undefined ? '–' : `${figure(low)} to ${figure(high)}`}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </details>
  );
}

export function Plots({ request, source }: { request: Request; source: string }): JSX.Element {
  // The plotting library is as large as the rest of the console.
  const { value: module, problem } = useAnswer(() => import('./plots/figures'), []);
  const figures = useMemo(() => module?.drawFigures(request), [module, request]);
  if (!figures) return <p class={problem ? 'alarm' : 'quiet'}>{problem ?? 'Drawing…'}</p>;
  return (
    <div class="results-figures">
      {figures.map(({ title, svg, tables }) => (
        <FigureCard key={title} title={title} source={source} svg={svg}>
          {tables.length > 0 && <Numbers tables={tables} />}
        </FigureCard>
      ))}
    </div>
  );
}
