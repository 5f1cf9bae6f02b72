import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardFromRows } from '../../src/engine/index.ts';
import { advise } from '../../src/game/advice.ts';
import { anyGravity, pairedRows } from '../support/boards.ts';
import { referenceApply, referenceClearable, referenceLink, referenceMoves } from '../support/reference.ts';

test('a hint is legal, keeps a clearable board clearable, and says when the board is not', () => {
  fc.assert(
    fc.property(pairedRows(4, 4), anyGravity, (rows, gravity) => {
      fc.pre(referenceMoves(rows).length > 0);
      const { move, doomed } = advise(boardFromRows(rows), gravity);
      expect(referenceLink(rows, ...move)).not.toBeNull();
      expect(doomed).toBe(!referenceClearable(rows, gravity));
      expect(referenceClearable(referenceApply(rows, move, gravity), gravity)).toBe(!doomed);
    }),
  );
});
