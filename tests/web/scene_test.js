// What the page draws and plays beside the actors: effects, the minimap, edge badges, the rival and the music.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { builtIn, exportPage, launch, phone, withTab, writeLevel } from './support.js';

/** @import { Tab } from './support.js' */

const browser = await launch();
after(() => browser.close());

/**
 * The first letters of the figures' keys, which tell their kinds.
 * @param {Figure[]} figures
 */
function kindsOf(figures) {
    return figures.map(([key]) => key[0]).join('');
}

/**
 * The brightest that a canvas gets near a point, from 0 to 255.
 * @param {Tab} tab
 * @param {string} id
 * @param {number[]} point
 */
function brightnessAt(tab, id, point) {
    return tab.page.locator(id).evaluate((/** @type {HTMLCanvasElement} */ canvas, [x, y]) => {
        const pen = new OffscreenCanvas(3, 3).getContext('2d');
        pen?.drawImage(canvas, 1 - Math.round(x), 1 - Math.round(y));
        return Math.max(...(pen?.getImageData(0, 0, 3, 3).data ?? []).filter((_, index) => index % 4 < 3));
    }, point);
}

/** A hall of 100 by 60 tiles with a block of wall in it. All but the player is out of sight. */
function exportHall() {
    const rows = Array.from({ length: 60 }, (_, y) => Array.from({ length: 100 }, (_, x) => /** @type {string} */ (
        x % 99 === 0 || y % 59 === 0 || (x >= 40 && x < 60 && y >= 20 && y < 40) ? '#' : '_')));
    rows[5][5] = 'P';
    rows[50][90] = '.';
    rows[50][20] = 'o';
    rows[10][70] = 'a';
    rows[55][70] = 'A';
    const maze = rows.map((row) => `${row.join('')}\n`).join('');
    return exportPage(writeLevel('hall', JSON.stringify({ format: 2, maze, ghosts: [{ personality: 'hunter', start: [90, 5] }] })));
}

test('a phone’s minimap shows walls, pieces, ghosts and the last dot, and a badge points at a ghost out of sight', async () => {
    const hall = exportHall();
    for (const viewport of [{ width: 390, height: 844 }, { width: 844, height: 390 }]) {
        await withTab(browser, hall, { ...phone, viewport }, async (tab) => {
            await tab.start();
            const { marks, figures, view } = await tab.state();
            assert.equal(kindsOf(marks), 'eklbpg');
            const width = await tab.page.locator('#map').evaluate((/** @type {HTMLCanvasElement} */ map) => map.width);
            /** @param {number} x @param {number} y */
            const onMap = (x, y) => brightnessAt(tab, '#map', [x, y].map((place) => (width - 320) / 2 + (place + 0.5) * 3.2));
            assert.ok(await onMap(50, 30) > await onMap(75, 30) + 40, 'walls');
            assert.ok(await onMap(90, 50) > 200, 'the last dot');

            const badge = figures.find(([key]) => key[0] === '>');
            assert.ok(badge);
            const [x, y] = [badge[1], badge[2]].map((place, axis) => (place + 0.5) * view.tile - view.corner[axis]);
            assert.ok(x > view.size[0] - 2 * view.tile && x < view.size[0]);
            assert.ok(await brightnessAt(tab, '#maze', [x, y]) > 150, 'the badge');
        });
    }
});

test('a fright has its dial, and a cleared maze its fireworks', () =>
    withTab(browser, exportPage(writeLevel('feast', JSON.stringify({
        maze: '##############\n#..........oP#\n##############\n', ghosts: [{ personality: 'hunter', start: [1, 1] }],
    }))), {}, async (tab) => {
        await tab.start();
        await tab.passUntil((frame) => kindsOf(frame.figures).includes('dd'));
        await tab.passUntil((frame) => frame.phase === 'cleared' && /w.*s/.test(kindsOf(frame.figures)));
    }));

test('the author races as a pale fish', () =>
    withTab(browser, exportPage(builtIn('lantern-court')), {}, async (tab) => {
        await tab.start();
        await tab.passUntil(({ rival, player }) => Math.hypot(rival[0][1] - player[0], rival[0][2] - player[1]) > 3);
        const { rival, view } = await tab.state();
        assert.equal(kindsOf(rival), 'r');
        assert.ok(await brightnessAt(tab, '#maze', [rival[0][1], rival[0][2]].map((place) => (place + 0.5) * view.tile)) > 90);
    }));

test('the music plays with the game, and stops for a pause and for Mute', () => {
    const prepare = () => {
        const { start, stop } = AudioBufferSourceNode.prototype;
        window.soundsStarted = 0;
        AudioBufferSourceNode.prototype.start = function (/** @type {number[]} */ ...times) {
            window.soundsStarted += Number(this.loop && this.buffer?.getChannelData(0).some((sample) => sample > 0.05));
            start.apply(this, /** @type {[]} */ (times));
        };
        AudioBufferSourceNode.prototype.stop = function (/** @type {number | undefined} */ when) {
            window.soundsStarted -= Number(this.loop);
            stop.call(this, when);
        };
    };
    return withTab(browser, exportPage(builtIn('lantern-court')), { prepare }, async (tab) => {
        const loops = () => tab.page.evaluate(() => window.soundsStarted);
        await tab.start();
        assert.equal(await loops(), 3);
        await tab.page.keyboard.press('m');
        await tab.pass(0.1);
        assert.equal(await loops(), 0);
        await tab.page.keyboard.press('m');
        await tab.pass(0.1);
        assert.equal(await loops(), 3);
        await tab.page.keyboard.press('p');
        assert.equal(await loops(), 0);
    });
});
