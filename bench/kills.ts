import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { seededRandom } from '../src/engine/random.ts';
import { startCommand } from '../tests/support/command.ts';
import { sendEveryoneHome, signUp, startQuickMatch, until } from '../tests/support/guests.ts';
import { percentile, report } from './report.ts';

const PLAYERS = 40;

/** Compares all that one player was ever told with what the database now has. */
async function audit(guest) {
  const { history, played, player } = await guest.call('profile');
  const records = await Promise.all(history.toReversed().map(({ id }) => guest.call('match-record', { id })));
  const logs = records.map((record) => record.logs[0].actions);
  const told = guest.heard.filter(({ type }) => type === 'actions');
  const moves = told.flatMap(({ round, from, actions }) =>
    actions.map((action, index) => isDeepStrictEqual(logs[round - 1]?.[from + index], action)),
  );
  const sent = logs.flatMap((actions, round) =>
    actions.flatMap(({ seat, seq }) => (seq ? `${round} ${seat} ${seq}` : [])),
  );
  const toldRatings = guest.heard.filter(({ type, byPlayer }) => type === 'ratings' && byPlayer[guest.id]);
  const wrong = [
    ...moves.filter((stored) => !stored),
    ...new Array(sent.length - new Set(sent).size),
    ...toldRatings.filter(
      ({ round, byPlayer }) => history.at(-round)?.ratingChange !== byPlayer[guest.id].change,
    ),
    ...[played - guest.client.round, history.length - played].filter(Boolean),
    ...[history.reduce((rating, { ratingChange }) => rating + ratingChange, 1000) - player.rating].filter(
      Boolean,
    ),
  ];
  return { moves: moves.length, matches: played, wrong: wrong.length };
}

export async function measure({ kills }) {
  const random = seededRandom('kills');
  let server = await startCommand();
  const guests = await signUp(server.url, PLAYERS);
  for (const [index, code] of (await startQuickMatch(guests)).entries()) guests[index].returnsTo = code;
  let rematching = true;
  const playing = setInterval(() => {
    for (const guest of guests) {
      if (!guest.match.standings) random(3) > 0 && guest.take();
      else if (rematching && random(4) === 0) guest.send({ type: 'ready', ready: true });
    }
  }, 150);
  try {
    const resumeMs = [];
    for (let kill = 0; kill < kills; kill++) {
      await sleep(random(1500));
      const racing = guests.filter((guest) => !guest.match.standings);
      await server.kill('SIGKILL');
      const restartedAt = performance.now();
      server = await server.restart();
      const playsOn = async (guest) => {
        await until(() => guest.socket);
        const heard = guest.heard.length;
        const hasMoved = () =>
          guest.heard.slice(heard).some(({ actions }) => actions?.some(({ seq }) => seq));
        await until(() => guest.match.standings || hasMoved());
      };
      await Promise.all(racing.map(playsOn));
      resumeMs.push(performance.now() - restartedAt);
    }
    rematching = false;
    await sleep(500);
    await until(() => guests.every(({ match }) => match.standings));
    const audits = await Promise.all(guests.map(audit));
    const total = (part) => audits.reduce((sum, each) => sum + each[part], 0);
    report(`through ${kills} kills: actions acknowledged`, Math.round(total('moves') / 2), '');
    report('  rated matches finished', total('matches') / 2, '');
    report('  moves, matches or rating changes lost or doubled', total('wrong'), '', { atMost: 0 });
    report('from a restart until every match moves again, median', percentile(resumeMs, 0.5) / 1000, 's');
    report('  slowest', Math.max(...resumeMs) / 1000, 's', { atMost: 10 });
  } finally {
    clearInterval(playing);
    sendEveryoneHome();
    await server.stop();
  }
}
