// The board answers a pick in the pick's own frame, and the rest of the page follows. Nothing may be lost by that.
import { expect, test } from '../support/browser.ts';
import { campaignAt } from '../support/campaigns.ts';
import { action, solution, stat, TILES, takePairs, tileAt } from '../support/page.ts';

const SAVE = JSON.stringify({ version: 1, savedAt: 1, record: campaignAt(2, 'easy', 'answer').record });

/** A level whose tiles slide left, so that a stale button would hold the wrong tile. */
async function continueSave(page) {
  await page.goto('/');
  await action(page, 'continue').click();
  await expect(page.locator(`${TILES}[data-look="back"]`)).toHaveCount(84);
  await page.keyboard.press('Enter');
  await expect(page.locator(`${TILES}[data-look="plain"]`)).toHaveCount(84);
}

test.beforeEach(async ({ page }) => {
  await page.goto('/icon.svg');
  await page.evaluate((save) => localStorage.setItem('lianliankan.save.a', save), SAVE);
  await continueSave(page);
});

/** Takes a pair, and leaves the mouse button down on its second tile. */
async function pressPair(page) {
  const [[first, second]] = await solution(page);
  await tileAt(page, first).click();
  await tileAt(page, second).hover();
  await page.mouse.down();
}

test('a still board asks for no frame while its clock runs', async ({ page }) => {
  const time = await stat(page, 'time');
  await expect.poll(() => stat(page, 'time')).toBeLessThan(time);
  await page.evaluate(() => {
    const ask = requestAnimationFrame;
    window.framesAsked = 0;
    window.requestAnimationFrame = (draw) => {
      window.framesAsked++;
      return ask(draw);
    };
  });
  await expect.poll(() => stat(page, 'time')).toBeLessThan(time - 2);
  expect(await page.evaluate(() => window.framesAsked)).toBe(0);
});

test('the canvas shows a pair in its frame, and the figures and buttons follow that frame', async ({
  page,
}) => {
  const score = await stat(page, 'score');
  await page.evaluate((tiles) => {
    const look = () => ({
      glass: document.querySelector('.glass').toDataURL(),
      tiles: document.querySelectorAll(tiles).length,
      score: Number(document.querySelector('[data-stat="score"]').dataset.value),
    });
    addEventListener('pointerdown', () => {
      window.seen = [look()];
      requestAnimationFrame(() => window.seen.push(look()));
    });
  }, TILES);
  await pressPair(page);
  await expect(page.locator(TILES)).toHaveCount(82);
  expect(await stat(page, 'score')).toBe(score + 10);
  const [pressedWith, inFrame] = await page.evaluate(() => window.seen);
  expect(pressedWith).toMatchObject({ tiles: 84, score });
  expect(inFrame.glass).not.toBe(pressedWith.glass);
});

test('a script that clicks a tile and waits one animation frame can click the next', async ({ page }) => {
  const cells = (await solution(page)).slice(0, 30).flat();
  const left = await page.evaluate(
    async ([cells, tiles]) => {
      for (const { row, col } of cells) {
        document.querySelector(`${tiles}[data-row="${row}"][data-col="${col}"]`).click();
        await new Promise(requestAnimationFrame);
      }
      return document.querySelectorAll(tiles).length;
    },
    [cells, TILES],
  );
  expect(left).toBe(24);
});

test('a tab that is closed after a pair, before any frame, keeps that pair', async ({ page, context }) => {
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 1;
  });
  await pressPair(page);
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => page.isClosed()).toBe(true);
  const again = await context.newPage();
  await again.goto('/');
  await action(again, 'continue').click();
  await expect(again.locator(TILES)).toHaveCount(82);
});

test('figures and words go on changing after a translator has replaced their text nodes', async ({
  page,
}) => {
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter(({ parentNode }) => parentNode.nodeName !== 'FONT'))
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: `«${text.data}»` }));
    });
  for (const _ of [1, 2]) {
    await translate();
    await pressPair(page);
    await page.mouse.up();
    await expect(page.locator('[data-stat="score"] b')).toHaveText(
      (await stat(page, 'score')).toLocaleString('en'),
    );
  }
  await expect(page.locator('[data-stat="time"] b')).toHaveText(/^\d:\d\d$/);
  await action(page, 'pause').click();
  await expect(action(page, 'pause')).toHaveText('Resume');
  await expect(action(page, 'menu')).toHaveText('«Menu»');
});

test('a streak counts past five, is called out clear of the tiles, ends after 3 s, and is in the result', async ({
  page,
}) => {
  // The page must load again to run on the test's clock.
  await page.clock.install();
  await continueSave(page);
  const moves = await solution(page);
  const [label, callOut] = [page.locator('[data-streak]'), page.locator('[data-topic="streak"]')];
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  let taken = 0;
  const takeUpTo = async (pairs) => {
    await takePairs(page, moves.slice(taken, pairs));
    taken = pairs;
    await page.clock.runFor(50);
  };
  await takeUpTo(4);
  await expect(label).toHaveText(/×4$/);
  await expect(callOut).toHaveCount(0);
  await takeUpTo(25);
  await expect(label).toHaveText(/×25$/);
  await expect(callOut).toHaveText('20 in a row. Amazing!');
  expect(await label.locator('i').evaluate((count) => count.scrollWidth - count.clientWidth)).toBe(0);
  const [over, board] = await Promise.all([
    callOut.boundingBox(),
    page.locator('[data-board]').boundingBox(),
  ]);
  expect(over.y + over.height).toBeLessThan(board.y);
  await page.clock.runFor(3200);
  await expect(label).toHaveCount(0);
  await page.clock.resume();
  await takePairs(page, moves.slice(taken));
  expect(await stat(page, 'streak')).toBe(25);
});
