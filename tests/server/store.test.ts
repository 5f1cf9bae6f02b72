import { rmSync } from 'node:fs';
import { openDatabase } from '../../src/server/store/database.ts';
import { scratchFolder } from '../support/command.ts';
import { testStore } from '../support/store-tests.ts';

testStore(async (use) => {
  const data = scratchFolder();
  const db = await openDatabase({ data });
  await use(db);
  await db.destroy();
  rmSync(data, { recursive: true });
});
