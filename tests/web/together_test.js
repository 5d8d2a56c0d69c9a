// Several fish on one page: who steers which, the tally, and what is kept apart from a game of one.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { exportPage, launch, withTab, writeLevel } from './support.js';

/** @import { Tab } from './support.js' */

const browser = await launch();
after(() => browser.close());

/** With no hands, the first fish eats the dots on the left and the second those on the right. */
const maze = '###########\n#..P......#\n###.#####.#\n###.......#\n###########\n';
const pair = exportPage(writeLevel('pair', JSON.stringify({ format: 2, name: 'Pair', levels: [{ name: 'One', maze }, { name: 'Two', maze }] })));

/** @param {Tab} tab @param {RegExp} team */
async function startWith(tab, team) {
    await tab.button(/Play together/).click();
    await tab.button(team).click();
    await tab.start();
    await tab.pass(2);
}

/** @param {Tab} tab */
async function dotsBySeat(tab) {
    const { result, team } = await tab.state();
    return result.deeds.slice(0, team[0]).map(([dots]) => dots);
}

test('two on a keyboard steer a fish each, get a tally, and set no medal or solo score', () =>
    withTab(browser, pair, {}, async (tab) => {
        await startWith(tab, /Two players/);
        assert.deepEqual(await dotsBySeat(tab), [2, 6]);
        await tab.type('s');
        await tab.pass(1);
        assert.deepEqual(await dotsBySeat(tab), [2, 8]);
        await tab.type('ArrowRight');
        await tab.pass(0.1);
        await tab.page.keyboard.down('ArrowDown');
        await tab.pass(1);
        await tab.page.keyboard.up('ArrowDown');
        assert.deepEqual(await dotsBySeat(tab), [4, 8]);
        await tab.type('a');
        await tab.playToCard();
        assert.match(await tab.cardText(), /Dots\s+Ghosts\s+Rescues\s+Caught\s+1\s+4\s+0\s+0\s+0\s+2\s+13\s/);
        const stored = await tab.page.evaluate(() => Object.keys(localStorage).map((key) => key.split('.')[1]));
        assert.deepEqual(stored.sort(), ['run', 'together']);
    }));

test('a run with a bot goes on after the tab was closed, and its replay holds', () =>
    withTab(browser, pair, {}, async (tab) => {
        await startWith(tab, /expert bot/);
        await tab.playToCard();
        const left = await tab.state();
        await tab.reopen();
        await tab.button(/Continue/).click();
        const found = await tab.state();
        assert.deepEqual([found.team, found.score, found.cleared], [[2, 2], left.score, left.cleared]);
        await tab.pass(1, 2);
        await tab.type('Enter');
        await tab.playToCard();
        await tab.start();
        await tab.playToCard();
        await tab.type('Enter');
        assert.match(await tab.cardText(), /You won!.*Bot/s);
        const replayed = await tab.replayed();
        assert.deepEqual([replayed.players.length, replayed.score], [2, 340]);
    }));

test('a gamepad adds a third player, and steers that one', () => {
    const prepare = () => {
        const pad = { index: 3, buttons: [], axes: [0, 0] };
        Object.assign(navigator, { getGamepads: () => [null, pad] });
    };
    return withTab(browser, pair, { prepare }, async (tab) => {
        await startWith(tab, /Three players/);
        for (const axes of [[1, 0], [0, 1]]) {
            await tab.page.evaluate((held) => void Object.assign(navigator.getGamepads()[1]?.axes ?? [], held), axes);
            await tab.pass(0.1);
        }
        await tab.pass(1);
        assert.deepEqual(await dotsBySeat(tab), [2, 6, 2]);
    });
});

test('a stray R asks before it ends the game of two', () =>
    withTab(browser, pair, {}, async (tab) => {
        await startWith(tab, /Two players/);
        await tab.type('r');
        assert.match(await tab.cardText(), /Retry this maze\?/);
        await tab.button(/Play on/).click();
        assert.deepEqual(await dotsBySeat(tab), [2, 6]);
        await tab.type('r');
        await tab.button(/^Retry$/).click();
        assert.deepEqual([(await tab.state()).team[0], await dotsBySeat(tab)], [2, [0, 0]]);
    }));
