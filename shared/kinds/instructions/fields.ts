import { Type, type SchemaOptions, type TString } from '@sinclair/typebox';
import { choice } from '../../schema';

/** Words of the researcher's own, which a participant reads. The media type marks them as words that a study may translate. */
export function wording(maxLength: number, options?: SchemaOptions): TString {
  return Type.String({ pattern: '\\S', maxLength, contentMediaType: 'text/plain', ...options });
}

export const headingField = Type.Optional(
  wording(80, { title: 'Heading', description: 'Shown above every page.' }),
);

export const whereField = choice(['headset', 'screen'], {
  title: 'Where',
  default: 'headset',
  description:
    '`headset`: on a panel in VR. `screen`: at the desk, with the headset off. A desktop run is always on screen.',
});
