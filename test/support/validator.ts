import { run } from './book.ts';

/** Runs an outside program. One that is not installed fails the test: it never passes by default. */
export async function validator(program, args, options) {
  const result = await run(program, args, options);
  if (result.code === 'ENOENT') {
    throw new Error(`${program} is not installed. \`./run validate\` installs it where it can.`);
  }
  return result;
}
