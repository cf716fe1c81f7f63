// One build serves every topic, so the topics are modules of this file.
import path from 'node:path';
import { describe } from 'vitest';
import { build, checkout } from '../support/book.ts';
import { reader } from './reader.ts';
import { anywhere } from './topics/anywhere.ts';
import { drawing } from './topics/drawing.ts';
import { finding } from './topics/finding.ts';
import { reading } from './topics/reading.ts';
import { remembering } from './topics/remembering.ts';
import { rolling } from './topics/rolling.ts';
import { sharing } from './topics/sharing.ts';

const book = path.join(checkout, 'test/fixtures/site');
const site = reader(() => build(book, '--only', 'site'));

describe('reading', () => reading(site));
describe('finding', () => finding(site));
describe('rolling', () => rolling(site));
describe('drawing without repeats', () => drawing(site));
describe('sharing a roll', () => sharing(site, book));
describe('remembering', () => remembering(site));
describe('anywhere', () => anywhere(site, book));
