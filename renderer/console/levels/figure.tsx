import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { drawThumbnail } from '../../../shared/figure/thumbnail';
import { buildLabyrinth } from '../../../shared/level/labyrinth';
import type { Level } from '../../../shared/level/schema';

const addressOf = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export function Figure({ svg, alt }: { svg: string; alt: string }): JSX.Element {
  return <img class="level-figure" src={useMemo(() => addressOf(svg), [svg])} alt={alt} />;
}

/** Of a level that is known to make sense. */
export function Thumbnail({ level }: { level: Level }): JSX.Element {
  // The host sends every level anew whenever the window gets the focus.
  const address = useMemo(() => addressOf(drawThumbnail(buildLabyrinth(level))), [JSON.stringify(level)]);
  return <img class="library-preview" src={address} alt="" />;
}
