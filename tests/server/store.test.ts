import { rmSync } from 'node:fs';
import { connect } from '../../src/server/store/database.ts';
import { migrate } from '../../src/server/store/migrations.ts';
import { scratchFolder } from '../support/command.ts';
import { testStore } from '../support/store-tests.ts';

testStore(async (use) => {
  const data = scratchFolder();
  const db = await connect({ data });
  await migrate(db);
  await use(db);
  await db.destroy();
  rmSync(data, { recursive: true });
});
