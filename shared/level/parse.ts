import { readDocument } from '../document/document';
import { buildLabyrinth, type Labyrinth } from './labyrinth';
import { levelSchema } from './schema';

/** The one gate from a level's text to a labyrinth. A level with no name takes `fallbackName`. */
export function parseLevel(text: string, fileName: string, fallbackName = fileName): Labyrinth {
  return readDocument(text, fileName, levelSchema, (level) =>
    buildLabyrinth({ format: 1, name: fallbackName.slice(0, 200), ...level }),
  );
}
