import { homedir } from 'node:os';
import { join } from 'node:path';

/** Not inside the app, which an upgrade replaces, nor in Documents, which often syncs to a cloud. */
export const DEFAULT_DATA_FOLDER = join(homedir(), 'Holonomy');

/** A browser remembers its permission to enter VR for one origin, and the port is part of that. */
export const DEFAULT_PORT = 4545;
