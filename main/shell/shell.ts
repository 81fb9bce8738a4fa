import { app, BrowserWindow, dialog, session, shell } from 'electron';
import { Command } from 'commander';
import { messageOf } from '../../shared/input-error';
import { withHostOptions } from '../cli/options';
import { startHost } from '../host/host';
import type { ServeOptions } from '../host/serve';
import { SHELL_READY } from './ready';

const HARDENED = { contextIsolation: true, sandbox: true, nodeIntegration: false, spellcheck: false };
const PERMISSIONS = new Set(['pointerLock', 'clipboard-sanitized-write']);

/** Electron adds windows to the host, and nothing else. */
async function launch(): Promise<void> {
  await app.whenReady();
  console.log(SHELL_READY);
  const options = withHostOptions(new Command())
    .allowUnknownOption()
    .allowExcessArguments()
    .parse()
    .opts<ServeOptions>();
  const host = await startHost(options);
  const isOurs = (url: string): boolean => url.startsWith(`${host.origin}/`);

  // Most web APIs check first and ask only if denied, so both need an answer.
  session.defaultSession.setPermissionCheckHandler((_, permission) => PERMISSIONS.has(permission));
  session.defaultSession.setPermissionRequestHandler((_, permission, decide) =>
    decide(PERMISSIONS.has(permission)),
  );
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-navigate', (event) => {
      if (!isOurs(event.url)) event.preventDefault();
    });
    // Where a browser would ask, Electron would only refuse to close, and say nothing.
    contents.on('will-prevent-unload', (event) => {
      const answer = dialog.showMessageBoxSync({
        type: 'warning',
        message: 'This window holds records that are not saved yet.',
        buttons: ['Keep it open', 'Lose them'],
        cancelId: 0,
      });
      if (answer === 1) event.preventDefault();
    });
    contents.setWindowOpenHandler(({ url }) => {
      if (!isOurs(url)) return { action: 'deny' };
      // Electron is built without OpenXR, so the headset's page goes to the PC's own browser.
      if (host.isForHeadset(url)) void shell.openExternal(url);
      else void openWindow(url, false);
      return { action: 'deny' };
    });
  });
  app.on('window-all-closed', () => void host.close().finally(() => app.quit()));
  await openWindow(host.consoleAddress, true);
}

function openWindow(url: string, backgroundThrottling: boolean): Promise<void> {
  const webPreferences = { ...HARDENED, backgroundThrottling };
  return new BrowserWindow({ width: 1366, height: 860, autoHideMenuBar: true, webPreferences }).loadURL(url);
}

// Electron is not ready until this module has finished, so it must not wait here.
launch().catch((error: unknown) => {
  dialog.showErrorBox('Holonomy cannot start', messageOf(error));
  app.exit(1);
});
