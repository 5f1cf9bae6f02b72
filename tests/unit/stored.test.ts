// The samples that no browser or server test opens.
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { challengeOf, tracksOf } from '../../src/game/tracks.ts';
import { readChallenge } from '../../src/protocol/challenge-link.ts';
import {
  dailyGameSchema,
  freeGameSchema,
  identitySchema,
  mutedSchema,
} from '../../src/protocol/local-data.ts';
import { unconfirmedSchema } from '../../src/protocol/match-record.ts';

const sample = (name) => readFileSync(`tests/fixtures/stored/${name}`, 'utf8');

test.each(
  Object.entries({
    daily: dailyGameSchema,
    linked: freeGameSchema,
    identity: identitySchema,
    muted: mutedSchema,
    unconfirmed: unconfirmedSchema,
  }),
)('%s of version 1 opens whole', (name, schema) => {
  const stored = JSON.parse(sample(`${name}-1.json`));
  expect(v.parse(schema, stored)).toEqual(stored);
});

test('a challenge link of version 1 still holds its run', async () => {
  const record = await readChallenge(sample('challenge-1.txt').replace('/challenge/', ''));
  expect(challengeOf(tracksOf(record)[0])).toEqual(JSON.parse(sample('replay-board-1.json')));
});
