import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

export const ENGINE = join(__dirname, '../../../../engine/live');

/** Makes the folder that the command line names for a generator's files. It is engine/live if none is named. */
export function outputFolder(): string {
  const [folder = ENGINE] = parseArgs({ allowPositionals: true }).positionals;
  mkdirSync(folder, { recursive: true });
  return folder;
}
