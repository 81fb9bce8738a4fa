import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Recipe } from '../../../shared/generator/recipe';
import { freshSeed } from '../form/fresh-seed';
import type { ScreenProps } from '../screen';
import { Editor } from './editor';
import { Generator } from './generator';
import { Library } from './library';
import type { Opening } from './use-draft';

export function LevelsScreen(screen: ScreenProps): JSX.Element {
  const [page, setPage] = useState<'library' | 'generator' | Opening>('library');
  const [selected, setSelected] = useState<string>();
  const [recipe, setRecipe] = useState<Recipe>({
    task: 'keys',
    minDistance: 2,
    maxDistance: 3,
    seed: freshSeed(),
  });
  const close = (): void => setPage('library');
  if (typeof page === 'object') return <Editor key={page.id} {...screen} opening={page} onClose={close} />;
  return page === 'generator' ? (
    <Generator
      {...screen}
      recipe={recipe}
      onChange={setRecipe}
      onEdit={(level) => setPage({ id: crypto.randomUUID(), level, isUnsaved: true })}
      onClose={close}
    />
  ) : (
    <Library
      {...screen}
      selected={selected}
      onSelect={setSelected}
      onOpen={setPage}
      onGenerate={() => setPage('generator')}
    />
  );
}
