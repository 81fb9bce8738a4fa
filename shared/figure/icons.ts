export const ICON_BOX = 24;

/** SVG paths in a square of `ICON_BOX` units. Fill them by the even-odd rule; they need no stroke. */
export const ICONS = {
  flag: 'M5 2h2.4v1.2H21l-3.6 5.2L21 13.6H7.4V22H5z',
  key:
    'M11.7 10.4H23v3.2h-1.2v4h-2.8v-4h-1.4v3h-2.8v-3h-3.1a5.5 5.5 0 1 1 0-3.2z' +
    'M4.2 12a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0z',
  chest:
    'M2 10.6V9a5 5 0 0 1 5-5h10a5 5 0 0 1 5 5v1.6h-6.8V8.4H8.8v2.2z' +
    'M2 12.2h6.8v3.6h6.4v-3.6H22V20H2zM10.3 9.9h3.4v4.4h-3.4z',
  // An hourglass: the pad asks for nothing but time.
  pad: 'M5 2h14v2.4h-1.5v3L13.8 12l3.7 4.6v3H19V22H5v-2.4h1.5v-3l3.7-4.6-3.7-4.6v-3H5zM8.7 4.4v2.2L12 10.7l3.3-4.1V4.4z',
  teleport:
    'M1.5 12a10.5 10.5 0 1 0 21 0a10.5 10.5 0 1 0-21 0zM4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0z' +
    'M12 5.2l1.9 4.9 4.9 1.9-4.9 1.9-1.9 4.9-1.9-4.9L5.2 12l4.9-1.9z',
  lock:
    'M4.5 10h2V7.5a5.5 5.5 0 0 1 11 0V10h2v12h-15zM9 10h6V7.5a3 3 0 0 0-6 0z' +
    'M11 16.2V19h2v-2.8a1.9 1.9 0 1 0-2 0z',
} as const;

export type Icon = keyof typeof ICONS;
