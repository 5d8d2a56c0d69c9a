// What the friend sees and hears: the level's words, the maze and the cards on any screen, and the sound.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { builtIn, corridor, exportPage, folder, launch, phone, withTab, writeLevel } from './support.js';

/** @import { Tab } from './support.js' */

const browser = await launch();
after(() => browser.close());

const lanternCourt = exportPage(builtIn('lantern-court'));

/**
 * The maze's pixels, as text.
 * @param {Tab} tab
 */
function lookAtMaze(tab) {
    return tab.page.locator('#maze').evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL());
}

/**
 * How many of the maze's pixels are the player's yellow.
 * @param {Tab} tab
 */
function countPlayerPixels(tab) {
    return tab.page.locator('#maze').evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
        const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
        pen?.drawImage(canvas, 0, 0);
        const bytes = pen?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
        let count = 0;
        for (let red = 0; red < bytes.length; red += 4)
            count += Number(bytes[red] > 220 && bytes[red + 1] > 160 && bytes[red + 2] < 110 && bytes[red + 3] > 200);
        return count;
    });
}

test('the name, author and notes are text, whatever they hold', () => {
    const words = {
        name: '</title></script><b>Tom & "Jerry"</b> /*SCRIPT*/',
        author: "<!--<script> %1 $& O'Neil &amp; 迷路 😀",
        notes: '</SCRIPT ><img src="missing.png"> <!--DATA--> /*STYLE*/ \\u003c ]]>\nA second line',
    };
    const level = writeLevel('words', JSON.stringify({ ...words, maze: '#####\n#P..#\n#####\n' }));
    return withTab(browser, exportPage(level), {}, async (tab) => {
        const shown = await tab.text();
        for (const text of Object.values(words)) assert.ok(shown.includes(text), `${text} is not in ${shown}`);
        assert.ok((await tab.page.title()).includes(words.name));
        assert.equal(await tab.page.locator('b, img').count(), 0);
        await tab.start();
    });
});

test('long words leave the Play button on a phone’s screen', () => {
    const words = { name: 'W'.repeat(200), notes: 'A long story. '.repeat(400), maze: '#####\n#P..#\n#####\n' };
    return withTab(browser, exportPage(writeLevel('long', JSON.stringify(words))), phone, async (tab) => {
        const box = await tab.button(/^Play$/).boundingBox();
        assert.ok(box && box.x >= 0 && box.x + box.width <= 390 && box.y + box.height <= 780, JSON.stringify(box));
    });
});

test('a phone shows all of the maze and the score either way up, pixel for pixel', () =>
    withTab(browser, lanternCourt, { ...phone, deviceScaleFactor: 3 }, async (tab) => {
        await tab.start();
        for (const screen of [{ width: 390, height: 780 }, { width: 780, height: 390 }]) {
            await tab.page.setViewportSize(screen);
            // The screenshot waits for a real frame, and with it the new layout.
            await tab.page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
            for (const id of ['maze', 'score', 'lives', 'pause', 'mute']) {
                const box = await tab.page.locator(`#${id}`).boundingBox();
                assert.ok(box && box.x >= 0 && box.y >= 0, id);
                assert.ok(box.x + box.width <= screen.width && box.y + box.height <= screen.height, id);
            }
            const { shown, columns, rows } = await tab.page.locator('#maze').evaluate((/** @type {HTMLCanvasElement} */ canvas) => (
                { shown: canvas.getBoundingClientRect().width, columns: canvas.width, rows: canvas.height }));
            assert.ok(Math.abs(3 * shown - columns) < 0.1, `${columns} pixels are shown in ${3 * shown}`);
            assert.equal(columns / 28, rows / 31);
            assert.ok(shown > 300);
        }
    }));

test('a phone shows all of a wide maze, beside its first card and in play', () =>
    withTab(browser, exportPage(builtIn('viaduct')), phone, async (tab) => {
        await tab.pass(0.1);
        const [maze, card] = await Promise.all(['#maze', '#card'].map((id) => tab.page.locator(id).boundingBox()));
        assert.ok(maze && card && maze.y + maze.height <= card.y);
        await tab.start();
        assert.equal((await tab.state()).view.follows, false);
    }));

test('the view follows the player through a large maze', () => {
    const wall = `  ${'#'.repeat(120)}\n`;
    const level = writeLevel('far', `maze: |\n${wall}  #.${'_'.repeat(116)}P#\n${wall}`);
    return withTab(browser, exportPage(level), {}, async (tab) => {
        await tab.start();
        for (const column of [110, 70, 30]) {
            await tab.passUntil((frame) => frame.player[0] < column);
            const pixels = await countPlayerPixels(tab);
            assert.ok(pixels > 150, `${pixels} pixels of the player at column ${column}`);
        }
    });
});

test('with reduced motion, nothing moves for show', async () => {
    const page = exportPage(writeLevel('still', 'maze: |\n  #######\n  #P_o.o#\n  #######\n'));
    for (const reducedMotion of /** @type {const} */ (['no-preference', 'reduce'])) {
        await withTab(browser, page, { reducedMotion }, async (tab) => {
            await tab.start();
            const pictures = new Set();
            for (let looks = 0; looks < 6; ++looks) {
                await tab.pass(0.1);
                pictures.add(await lookAtMaze(tab));
            }
            assert.equal(pictures.size === 1, reducedMotion === 'reduce', `${pictures.size} pictures`);
        });
    }
});

test('the author’s time shows, and there is sound unless it is muted', async () => {
    const prepare = () => {
        const { start } = AudioBufferSourceNode.prototype;
        window.soundsStarted = 0;
        AudioBufferSourceNode.prototype.start = function (/** @type {number | undefined} */ when) {
            window.soundsStarted += Number(this.buffer?.getChannelData(0).some((sample) => sample > 0.01) ?? 0);
            start.call(this, when);
        };
    };
    await withTab(browser, lanternCourt, { prepare }, async (tab) => {
        assert.match(await tab.text(), /Time to beat\s+\d+:\d\d/i);
        await tab.page.keyboard.press('m');
        await tab.start();
        await tab.passUntil((frame) => frame.score >= 20);
        assert.equal(await tab.page.evaluate(() => window.soundsStarted), 0);

        await tab.button(/Mute/).click();
        const playsSound = () => {
            window.passTime(0.05, 20);
            return window.soundsStarted > 0;
        };
        await tab.page.waitForFunction(playsSound, null, { polling: 50 });
    });
});

test('a damaged page says so', async () => {
    const path = join(folder, 'damaged.html');
    writeFileSync(path, readFileSync(lanternCourt, 'utf8').replace(/("module":\s*".{200}).{400}/, '$1'));
    const page = await browser.newPage({ offline: true });
    await page.goto(pathToFileURL(path).href);
    await page.getByText('This page cannot play').waitFor();
    await page.close();
});

test('a page that is cut short anywhere says so', async () => {
    const path = join(folder, 'cut.html');
    const whole = readFileSync(lanternCourt, 'utf8');
    const page = await browser.newPage({ offline: true });
    for (const mark of ['--gold', 'id="hud"', 'mazewright-source', '"spriteSheet"', 'class Player']) {
        assert.ok(whole.includes(mark), mark);
        writeFileSync(path, whole.slice(0, whole.indexOf(mark)));
        await page.goto(pathToFileURL(path).href);
        assert.match(await page.innerText('body'), /cut short/, mark);
    }
    await page.close();
});

test('the first card shows who you are and what to do, with pictures', () =>
    withTab(browser, lanternCourt, phone, async (tab) => {
        assert.match(await tab.cardText(), /This is you\s+Swipe.*Eat every dot.*Avoid the ghosts.*Eat a big dot/s);
        const pictures = await tab.page.locator('.lessons canvas').evaluateAll((/** @type {HTMLCanvasElement[]} */ all) =>
            all.map((canvas) => canvas.toDataURL()));
        assert.equal(new Set(pictures).size, 4);
    }));

test('a card that does not fit says that it goes on, and scrolls to its end', () => {
    const level = writeLevel('wordy', JSON.stringify({ notes: 'A long story. '.repeat(120), maze: corridor }));
    return withTab(browser, exportPage(level), { ...phone, viewport: { width: 844, height: 390 } }, async (tab) => {
        const more = tab.button(/More/);
        assert.ok(await more.isVisible());
        for (let taps = 0; taps < 9 && (await more.isVisible()); ++taps) await more.tap();
        assert.ok(!(await more.isVisible()));
        const last = await tab.page.locator('.lesson').last().boundingBox();
        const play = await tab.button(/^Play$/).boundingBox();
        assert.ok(last && play && last.y + last.height <= play.y && play.y + play.height <= 390);
    });
});

test('the HUD fits a small phone either way up, with four keys and a long score', () => {
    const level = writeLevel('keys', JSON.stringify({
        format: 2, maze: '################\n#.DCBA.dcba...P#\n#_##############\n#.##############\n################\n',
        rules: { dot_points: 1000 }, table: [{ round: 1, time_limit_seconds: 90 }] }));
    return withTab(browser, exportPage(level), phone, async (tab) => {
        await tab.start();
        await tab.passUntil((frame) => frame.lamps.every(([, isOn]) => isOn));
        for (const screen of [{ width: 320, height: 568 }, { width: 568, height: 320 }]) {
            await tab.page.setViewportSize(screen);
            await tab.page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
            assert.equal(await tab.page.locator('#lamps canvas:not(.off):visible').count(), 4);
            for (const part of await tab.page.locator('#hud :is(dt, dd, canvas):visible').all()) {
                const box = await part.boundingBox();
                assert.ok(box && box.x >= 0 && box.y >= 0, await part.innerText());
                assert.ok(box.x + box.width <= screen.width && box.y + box.height <= screen.height, await part.innerText());
            }
        }
    });
});

test('the HUD can be read on any colors', async () => {
    /** @param {string} color As in "rgb(1, 2, 3)". */
    const lightOf = (color) => (color.match(/\d+/g) ?? []).map((part) => Number(part) / 255)
        .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
        .reduce((sum, part, index) => sum + part * [0.2126, 0.7152, 0.0722][index], 0.05);
    for (const background of ['#000000', '#ffffff', '#777777']) {
        const level = writeLevel('navy', JSON.stringify({ maze: corridor, colors: { background, wall: '#000080', dot: '#202060' } }));
        await withTab(browser, exportPage(level), {}, async (tab) => {
            const back = lightOf(await tab.page.evaluate(() => getComputedStyle(document.body).backgroundColor));
            const colors = await tab.page.locator('#hud :is(dt, dd), #level-name').evaluateAll((all) =>
                all.map((part) => getComputedStyle(part).color));
            assert.ok(colors.length > 10);
            for (const color of colors)
                assert.ok(Math.max(lightOf(color) / back, back / lightOf(color)) >= 4.5, `${color} on ${background}`);
        });
    }
});
