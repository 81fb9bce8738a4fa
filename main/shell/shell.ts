import { app, BrowserWindow, dialog, session, shell } from 'electron';
import { Command } from 'commander';
import { messageOf } from '../../shared/input-error';
import { withHostOptions } from '../cli/options';
import { startHost } from '../host/host';
import type { ServeOptions } from '../host/serve';
import { SHELL_READY } from './ready';

const HARDENED = { contextIsolation: true, sandbox: true, nodeIntegration: false, spellcheck: false };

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

  session.defaultSession.setPermissionRequestHandler((_, permission, decide) =>
    decide(permission === 'pointerLock' || permission === 'clipboard-sanitized-write'),
  );
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-navigate', (event) => {
      if (!isOurs(event.url)) event.preventDefault();
    });
    contents.setWindowOpenHandler(({ url, frameName }) => {
      if (!isOurs(url)) return { action: 'deny' };
      // Electron is built without OpenXR, so the headset's page goes to the PC's own browser.
      if (frameName.startsWith('headset')) void shell.openExternal(url);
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
