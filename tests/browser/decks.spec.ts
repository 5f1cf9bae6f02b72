import { pathToFileURL } from 'node:url';
import { expect, expectAccessible, expectOnScreen, test } from '../support/browser.ts';
import { action, clearBoard, press, SIZES, stat, TILES } from '../support/page.ts';

test.use({ viewport: SIZES.upright, reducedMotion: 'reduce' });

const list = (page) => page.locator('textarea[name="deck"]');
const tile = (page, text) => page.locator(`${TILES}[aria-label^="${text},"]`);
const cardsShown = (page) =>
  page
    .locator('[data-card]')
    .evaluateAll((cards) =>
      cards.map((card) =>
        ['front', 'back'].map((side) => card.querySelector(`[data-${side}]`).textContent).join('='),
      ),
    );
const expectCards = (page, ...cards) => expect.poll(() => cardsShown(page)).toEqual(cards);

test('a pasted list is mended, outlasts a reload, is played, and ends with the cards to practise', async ({
  page,
}) => {
  await page.goto('/#/decks');
  await list(page).fill('Unit 3\nWord\tMeaning\napple\t🍎\n绿\tlǜ\ndog\n007\t<b>spy</b>');
  await expect(page.locator('[data-refused]')).toContainText('Line 5: A card needs a front and a back.');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Change card: dog' }).click();
  await page.locator('input[name="back"]').fill(' 狗 ');
  await page.keyboard.press('Enter');
  await page.reload();
  await expectCards(page, 'apple=🍎', '绿=lǜ', 'dog=狗', '007=<b>spy</b>');

  await press(page, 'play-deck');
  for (const text of ['dog', 'lǜ', 'lǜ']) await tile(page, text).click();
  await page.reload();
  await press(page, 'continue-deck', 'pause');
  await clearBoard(page);
  await expect.poll(async () => (await cardsShown(page)).sort()).toEqual(['dog=狗', '绿=lǜ']);
  await press(page, 'share-result');
  await page.getByRole('textbox', { name: 'Your name' }).fill('Mei');
  await expect(page.locator('.result-picture')).toHaveAttribute('alt', /^Mei\. .*Unit 3.*Time.*dog/);
  const [picture] = await Promise.all([page.waitForEvent('download'), press(page, 'save-picture')]);
  expect(picture.suggestedFilename()).toMatch(/\.png$/);
  await press(page, 'close', 'look-back', 'open-replay');
  await press(page, 'step-back');
  await page.locator('input[name="position"]').fill('0');
  await expect(page.locator('.viewer [aria-label^="<b>spy</b>,"]')).toBeAttached();
  await press(page, 'close', 'practise');
  await expect(page.locator(TILES)).toHaveCount(4);
  await expect(tile(page, '狗')).toBeVisible();
});

test('a file becomes a deck, whose link opens on another device, and one that is no list says why', async ({
  page,
  browser,
}) => {
  await page.goto('/#/decks');
  const file = page.locator('input[name="deck-file"]');
  await file.setInputFiles('tests/fixtures/lists/words.xls');
  await expect(page.getByRole('alert')).toContainText(/old Office format.*paste/);
  await file.setInputFiles('tests/fixtures/lists/big5.csv');
  await page.locator('select[name="encoding"]').selectOption('big5');
  await expect(page.locator('[data-back]').first()).toHaveText('河流');
  const cards = ['apple=苹果', 'cat=猫', '007=<b>spy</b>', '1/2=half, or so', '=7=seven'];
  for (const name of ['words-gbk.csv', 'words-libreoffice.xlsx']) {
    await file.setInputFiles(`tests/fixtures/lists/${name}`);
    await expectCards(page, ...cards);
  }
  await press(page, 'save-deck');
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
  const link = await page.getByLabel('Link to the deck').inputValue();

  const pupil = await browser.newPage({ locale: 'en-GB', serviceWorkers: 'block' });
  await pupil.goto(link);
  await expectCards(pupil, ...cards);
  await press(pupil, 'play-deck');
  await expect(pupil.locator(TILES)).toHaveCount(10);
  await pupil.goBack();
  await expect(action(pupil, 'own-deck')).toContainText('第三单元 Unit 3');
  await pupil.close();
});

test('a unit of a textbook’s sheet is saved as a lesson, which opens from a disk and prints', async ({
  page,
}, info) => {
  await page.setViewportSize(SIZES.desktop);
  await page.goto('/#/decks');
  await list(page).fill(
    'Unit 1\n1\tpen\t/pen/\t钢笔\nUnit 2\n1\tcat\t/kæt/\t猫\n2\t</script><!--\t/tæɡ/\t标签',
  );
  await expect(page.locator('[data-card]').last()).toBeInViewport();
  await page.getByLabel('Unit 1').uncheck();
  await page.locator('select[name="back"]').selectOption('3');
  await expectCards(page, 'cat=/kæt/', '</script><!--=/tæɡ/');
  await page.locator('select[name="back"]').selectOption('4');
  await press(page, 'use-picture');
  await expectAccessible(page);
  const [lesson] = await Promise.all([page.waitForEvent('download'), press(page, 'save-lesson')]);
  await lesson.saveAs(info.outputPath('lesson.html'));

  await page.goto(pathToFileURL(info.outputPath('lesson.html')).href);
  await expectCards(page, 'cat=🐈', '</script><!--=标签');
  await page.evaluate(() => {
    window.print = () => document.body.setAttribute('data-printed', '');
  });
  await press(page, 'print');
  await expect(page.locator('[data-printed]')).toBeAttached();
  await page.emulateMedia({ media: 'print' });
  await expect(action(page, 'play-deck')).toBeHidden();
  await expect(page.locator('.matching li').first()).toHaveText('1cat标签A');
  await expect(page.locator('.answer-key li').first()).toHaveText('1 – Bcat🐈');
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  expect(pdf.match(/\/MediaBox \[0 0 59[45][.\d]* 84[12]/g)).toHaveLength(2);
});

test('long faces are written at 14 px or more, board after board, however the phone is held', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.sizes = [];
    CanvasRenderingContext2D.prototype.fillText = function (...written) {
      window.sizes.push((100 * this.getTransform().a) / devicePixelRatio);
      fillText.apply(this, written);
    };
  });
  await page.goto('/#/decks');
  const rows = Array.from({ length: 9 }, (_, n) => `Woman’s WARDROBE number${n}\t${'汉'.repeat(22)}Ǚ${n}`);
  await list(page).fill(rows.join('\n'));
  await press(page, 'play-deck');
  const expectReadable = async () => {
    await expectOnScreen(page, TILES);
    await expect.poll(() => page.evaluate(() => window.sizes.length)).toBeGreaterThan(0);
    expect(Math.min(...(await page.evaluate(() => window.sizes.splice(0))))).toBeGreaterThanOrEqual(14);
  };
  await expectReadable();
  await clearBoard(page);
  await expect.poll(() => stat(page, 'board')).toBe(2);
  await expectReadable();
  await page.setViewportSize(SIZES.sideways);
  await expect
    .poll(() => page.locator('[data-board]').evaluate(({ clientHeight }) => clientHeight))
    .toBeLessThan(390);
  // The page may have drawn once between the change of size and that of orientation.
  await page.evaluate(() => {
    window.sizes = [];
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expectReadable();
});
