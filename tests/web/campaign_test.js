// A run through a campaign: its cards, continues, medals and race, and what is there when the friend comes back.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { corridor, exportPage, folder, launch, mazewright, withTab, writeLevel, writeTrio } from './support.js';

/** @import { Tab } from './support.js' */

const browser = await launch();
after(() => browser.close());

const trio = exportPage(writeTrio());

/**
 * From the first card to the start of play in the second maze.
 * @param {Tab} tab
 */
async function reachSecondMaze(tab) {
    await tab.start();
    await tab.playToCard();
    await tab.type('Enter');
    await tab.playToCard();
    await tab.start();
}

/** @param {Tab} tab */
function medalsOnMap(tab) {
    return tab.page.locator('.mazes button').evaluateAll((all) => all.map((maze) => maze.querySelectorAll('.medal:not(.missing)').length));
}

test('game over offers Continue first, and the ending counts it', () =>
    withTab(browser, trio, {}, async (tab) => {
        await reachSecondMaze(tab);
        await tab.playToCard();
        assert.match(await tab.cardText(), /Game over/);
        await tab.type('Enter');
        assert.match(await tab.cardText(), /Maze 2 of 3.*About Second.*within 5 s/is);
        const { score, lives, continues } = await tab.state();
        assert.deepEqual({ score, lives, continues }, { score: 0, lives: 1, continues: 1 });

        await tab.start();
        await tab.pass(0.5);
        await tab.type('ArrowRight');
        for (const words of [/cleared!\s+\+40/, /About Third/, /cleared!\s+\+50/]) {
            await tab.playToCard();
            assert.match(await tab.cardText(), words);
            await tab.type('Enter');
        }
        assert.match(await tab.cardText(), /You won!\s+90\s.*Life lost\s+1\s+Continue\s+1/s);
        const replayed = await tab.replayed();
        assert.deepEqual([replayed.round, replayed.score, replayed.lives], [3, 90, 1]);
        await tab.reopen();
        assert.doesNotMatch(await tab.cardText(), /Continue/);
    }));

test('one replay holds every try at every maze, also from before a reload', () =>
    withTab(browser, trio, {}, async (tab) => {
        await reachSecondMaze(tab);
        await tab.playToCard();
        await tab.type('Enter');
        await tab.start();
        await tab.playToCard();
        await tab.type('Enter');
        await tab.reopen();
        await tab.start();
        await tab.pass(0.5);
        await tab.type('ArrowRight');
        await tab.playToCard();
        await tab.replayed();
        assert.match(await tab.cardText(), /Saved as trio.mwreplay, with all your tries/i);
        const [saved = ''] = (await tab.cardText()).match(/\S+\.mwreplay/) ?? [];
        const rounds = mazewright('analyze', writeTrio(), '--games', 1, '--json', '--replays', join(folder, saved));
        const people = rounds.trim().split('\n').map((line) => JSON.parse(line).people);
        assert.deepEqual(people.map(({ current }) => [current.games, current.clear_rate]), [[1, 1], [3, 1 / 3], [0, 0]]);
    }));

test('the replay goes to the share sheet where there is one', () => {
    const prepare = () =>
        Object.assign(navigator, {
            canShare: () => true,
            share: (/** @type {ShareData} */ { files }) => Promise.resolve((document.title = files?.[0]?.name ?? '')),
        });
    return withTab(browser, trio, { prepare }, async (tab) => {
        await tab.start();
        await tab.playToCard();
        await tab.button(/replay/).click();
        await tab.page.waitForFunction(() => document.title.endsWith('.mwreplay'), undefined, { polling: 10 });
        assert.doesNotMatch(await tab.cardText(), /Saved as/);
    });
});

test('a closed tab goes on at the same tick, and a new game asks first', () =>
    withTab(browser, trio, {}, async (tab) => {
        await reachSecondMaze(tab);
        await tab.pass(1);
        const left = await tab.state();
        await tab.reopen();
        await tab.button(/New game/).click();
        assert.match(await tab.cardText(), /End this run\?.*maze 2, with 50 points/s);
        await tab.type('Enter');
        await tab.reopen();
        await tab.button(/Continue in maze 2/).click();
        const found = await tab.state();
        for (const field of /** @type {const} */ (['round', 'score', 'lives', 'roundTicks', 'ticksLeft', 'cleared']))
            assert.deepEqual(found[field], left[field], field);
        assert.equal(found.count, 3);
    }));

test('a kept run that is damaged says so, and the page still plays', () =>
    withTab(browser, trio, {}, async (tab) => {
        await reachSecondMaze(tab);
        await tab.reopen();
        const [key = '', text = ''] = await tab.page.evaluate(() => Object.entries(localStorage).find(([name]) => name.includes('.run.')) ?? []);
        for (const damaged of [text.slice(0, 20), `${text}L9`, text.replace(/^(\d+ \d+) 1 /, '$1 2 ')]) {
            await tab.page.evaluate((entry) => localStorage.setItem(entry.key, entry.damaged), { key, damaged });
            await tab.reopen();
            await tab.type('Enter');
            assert.match(await tab.cardText(), /cannot go on/, damaged);
        }
        await tab.type('Escape');
        await tab.button(/New game/).click();
        await tab.button(/End it/).click();
        await tab.start();
    }));

test('R restarts the first maze at once, and later both Retry and Start again ask', () =>
    withTab(browser, trio, {}, async (tab) => {
        await tab.start();
        await tab.playToCard();
        await tab.type('r');
        assert.deepEqual([await tab.screen(), (await tab.state()).score], ['playing', 0]);

        await reachSecondMaze(tab);
        await tab.type('p');
        assert.match(await tab.cardText(), /About Second.*within 5 s/s);
        await tab.button(/Start again/).click();
        await tab.type('Enter');
        await tab.button(/Retry this maze/).click();
        assert.ok((await tab.state()).score >= 40);
        await tab.button(/^Retry$/).click();
        const { round, score, continues, card } = await tab.state();
        assert.deepEqual({ round, score, continues, card }, { round: 2, score: 0, continues: 1, card: null });
    }));

test('picking another maze asks first, even in the first maze', () =>
    withTab(browser, trio, {}, async (tab) => {
        await tab.start();
        await tab.passUntil((frame) => frame.score > 0);
        await tab.type('p');
        await tab.button(/Choose a maze/).click();
        await tab.button(/Third/).click();
        assert.match(await tab.cardText(), /End this run/);
    }));

test('a card waits until the player has stopped steering', () =>
    withTab(browser, trio, {}, async (tab) => {
        await tab.start();
        await tab.passUntil((frame) => frame.card === 'tally');
        await tab.type('Enter', 'Space');
        await tab.page.mouse.click(5, 5);
        for (const key of ['ArrowLeft', 'KeyW', 'ArrowDown', 'KeyD', 'ArrowRight']) {
            await tab.type(key);
            await tab.pass(0.3);
            assert.equal(await tab.screen(), 'tally', key);
        }
        await tab.pass(0.6);
        await tab.type('ArrowLeft');
        assert.equal(await tab.screen(), 'playing');
    }));

test('Enter passes a card while a partner still steers', () =>
    withTab(browser, trio, {}, async (tab) => {
        await tab.start();
        await tab.passUntil((frame) => frame.card === 'tally');
        for (let taps = 0; taps < 3; ++taps) {
            await tab.type('KeyW');
            await tab.pass(0.3);
        }
        await tab.type('Enter');
        assert.equal(await tab.screen(), 'playing');
    }));

test('the map starts at any maze, the last alone is no win, and medals follow their maze to another page', () =>
    withTab(browser, trio, {}, async (tab) => {
        await tab.button(/Choose a maze/).click();
        assert.deepEqual(await medalsOnMap(tab), [0, 0, 0]);
        await tab.button(/Third/).click();
        await tab.start();
        await tab.playToCard();
        assert.equal(await tab.page.locator('.medals .new').count(), 2);
        await tab.type('Enter');
        assert.match(await tab.cardText(), /last maze/);

        const levels = [{ name: 'Renamed', maze: '########\n#.....P#\n########\n' }, { maze: corridor }, { name: 'Third', maze: corridor }];
        await tab.page.goto(`file://${exportPage(writeLevel('other', JSON.stringify({ name: 'Trio', levels })))}`);
        await tab.button(/Choose a maze/).click();
        assert.deepEqual(await medalsOnMap(tab), [2, 0, 0]);
    }));

test('the HUD and the tally say how the race against the author goes', async () => {
    const level = writeLevel('race', 'maze: |\n  ############\n  #.....P....#\n  ############\n');
    const proved = writeLevel('proved', '');
    mazewright('prove', level, '--save', proved, '--force');
    await withTab(browser, exportPage(proved), { viewport: { width: 1280, height: 800 } }, async (tab) => {
        await tab.start();
        await tab.pass(4);
        await tab.type('ArrowRight');
        await tab.passUntil((frame) => frame.dotsLeft < 4);
        assert.match(await tab.page.innerText('#race'), /Time\s+0:0\d\.\d\s+To beat\s+0:0\d\.\d\d\s+Gap\s+\+\d\.\d/i);
        assert.match(await tab.page.innerText('#goal'), /Eat every dot\s+[0-3] left/i);
        await tab.playToCard();
        const { roundTicks, toBeat } = await tab.state();
        assert.ok((await tab.cardText()).includes(`${((roundTicks - Number(toBeat)) / 60).toFixed(2)} s over the time to beat`));
        assert.equal(await tab.page.locator('.medal.missing').count(), 1);

        await tab.type('r', 'p');
        await tab.button(/Stop racing/).click();
        assert.equal((await tab.state()).gap, null);
    });
});

test('what earlier pages stored is still there', () => {
    // As release 2's page of this level stored them.
    const prepare = () => {
        localStorage.setItem('mazewright.best.fa547d38e7d22cf9', '4321');
        localStorage.setItem('mazewright.muted', '1');
    };
    return withTab(browser, exportPage(writeLevel('old', JSON.stringify({ maze: corridor }))), { prepare }, async (tab) => {
        assert.match(await tab.cardText(), /Best 4,321/);
        assert.equal(await tab.button(/Mute/).getAttribute('aria-pressed'), 'true');
    });
});

test('under a score goal the HUD counts points, and the best score is the record that is kept', () => {
    const level = writeLevel('attack', JSON.stringify({
        format: 3, maze: '#########\n#....P..#\n#########\n', rules: { goal: 'score', goal_points: 30, combo: true, pulse: { A: 1 } },
        table: [{ round: 1, time_limit_seconds: 3 }] }));
    return withTab(browser, exportPage(level), { viewport: { width: 1280, height: 800 } }, async (tab) => {
        assert.match(await tab.cardText(), /Score 30 in 3 s/);
        await tab.start();
        await tab.passUntil((frame) => frame.score === 40);
        assert.match(await tab.text(), /Signals.*Clear in.*Combo\s+×1.*Reach the score\s+40 of 30/is);
        await tab.playToCard();
        assert.match(await tab.cardText(), /Score reached!/);

        await tab.reopen();
        await tab.button(/New game|^Play$/).click();
        if (await tab.screen() === 'question') await tab.button(/End it/).click();
        await tab.page.keyboard.down('ArrowRight');
        await tab.playToCard();
        await tab.page.keyboard.up('ArrowRight');
        assert.match(await tab.cardText(), /Too few points.*20 of 30/s);
        await tab.type('r');
        await tab.playToCard();
        assert.equal((await tab.state()).bestBefore, 40);
    });
});

test('the map draws the mazes that are in sight', () =>
    withTab(browser, trio, {}, async (tab) => {
        await tab.button(/Choose a maze/).click();
        await tab.page.waitForFunction(() => {
            const pictures = [...document.querySelectorAll('.mazes canvas')].map((each) => /** @type {HTMLCanvasElement} */ (each));
            const isDrawn = pictures.map((each) => {
                // From a copy, since Chromium warns when one canvas is read twice.
                const pen = new OffscreenCanvas(each.width, each.height).getContext('2d');
                pen?.drawImage(each, 0, 0);
                return pen?.getImageData(0, 0, each.width, each.height).data.some(Boolean);
            });
            return isDrawn.join() === 'true,true,true';
        }, undefined, { polling: 20 });
    }));
