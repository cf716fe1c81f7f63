import { render } from 'preact';
import { App } from './frame/app.tsx';
import './offline/register.ts';
import { keepLoaded, pipeline } from './pipeline/index.ts';
import { contentOf } from './state/files.ts';
import { Manuscript } from './state/manuscript.ts';

const given = (globalThis as { givenFiles?: [string, number[]][] }).givenFiles;
const files = given
  ? new Map(given.map(([name, bytes]) => [name, contentOf(name, new Uint8Array(bytes))]))
  : await pipeline.libraryFolder('starter');
const manuscript = new Manuscript('first', files);
Object.assign(globalThis, { rollfold: { manuscript } });
keepLoaded(manuscript);
render(<App manuscript={manuscript} />, document.body);
