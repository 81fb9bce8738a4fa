/** The line by which the shell tells `npm start` that Electron is up. */
export const SHELL_READY = 'Holonomy is opening its window.';
