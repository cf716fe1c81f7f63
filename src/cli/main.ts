#!/usr/bin/env node
import module from 'node:module';
import { constants } from 'node:os';
import { CommanderError } from 'commander';
import satisfies from 'semver/functions/satisfies.js';
import { cachePath } from '../host/node/cache-folder.ts';
import { BookError } from '../model/error.ts';
import { DiceError } from '../engine/index.ts';
import { manifest } from '../host/node/install.ts';
import { program } from './program.ts';
import { showMessages, tell } from './report.ts';
import { UsageError } from './usage.ts';

// npm only warns of an old Node, and the failures that follow name no cause.
if (!satisfies(process.versions.node, manifest.engines.node)) {
  tell(
    `Rollfold needs Node ${manifest.engines.node.replace('^', '').replace('|| >=', 'or ')} and later, and this is ${process.versions.node}. Install a newer one, then install Rollfold again.`,
  );
  process.exit(1);
}

// Loading modules is most of a short command's time. Other threads read the variable.
module.enableCompileCache((process.env.NODE_COMPILE_CACHE ??= cachePath('modules')));

// Exiting, rather than being killed, runs the hooks that close the browser and remove scratch files.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.once(signal, () => process.exit(128 + constants.signals[signal]));
}

// A reader such as `head` may close the pipe before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = explain(error);
}

/** Tells the author what went wrong and gives the exit code. Only our own faults keep their stack. */
function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof UsageError || error instanceof DiceError) {
    tell(error.message);
    return 2;
  }
  if (error instanceof BookError) {
    showMessages(error.messages);
    tell(error.message);
    return 1;
  }
  if (error instanceof Error && 'syscall' in error) {
    tell(error.message);
    return 1;
  }
  throw error;
}
