// The page plays the program's game: the same inputs give the same state.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { after, test } from 'node:test';
import { builtIn, exportPage, launch, mazewright, withTab, writeLevel } from './support.js';

/** @import { Tab } from './support.js' */

const browser = await launch();
after(() => browser.close());

/**
 * A seeded source of whole numbers below a limit.
 * @param {number} seed
 */
function randomNumbers(seed) {
    return (/** @type {number} */ limit) => {
        seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
        return Math.floor((seed / 2 ** 32) * limit);
    };
}

/**
 * Plays random games of rounds 1 to `rounds` in both, a short one and a long one each, and one by the
 * autopilot, which gets further.
 * @param {Tab} tab
 * @param {string} file
 * @param {number} rounds
 */
async function compareGames(tab, file, rounds) {
    const below = randomNumbers(rounds);
    let scored = 0;
    for (let round = 1; round <= rounds; ++round) {
        /** @type {SimulateOptions[]} */
        const games = [{ round, seed: `1844674407370955${1000 + below(600)}` }];
        for (const ticks of [100 + below(500), 1000 + below(4000)]) {
            const moves = [];
            for (let tick = 0; tick < ticks; tick += 1 + below(40))
                moves.push(`${tick}:${['up', 'left', 'down', 'right', 'none'][below(5)]}`);
            games.push({ round, seed: below(2 ** 32), ticks, inputs: moves.join(',') });
        }
        for (const game of games) {
            const flags = Object.entries(game).flatMap(([name, value]) => [`--${name}`, value]);
            const expected = JSON.parse(mazewright('simulate', file, ...flags));
            assert.deepEqual(await tab.page.evaluate((options) => window.mazewright.simulate(options), game), expected);
            if (expected.score > 0) ++scored;
        }
    }
    assert.ok(scored > 2 * rounds, 'Most games should eat something');
}

for (const name of ['campaign', 'night-fair']) {
    test(`${name}.yaml fits in 3.2 MB, and its twelve mazes play as in the command`, async () => {
        const page = exportPage(builtIn(name));
        // Round 13 is the second lap.
        await withTab(browser, page, {}, (tab) => compareGames(tab, builtIn(name), 13));
        assert.ok(statSync(page).size <= 3_200_000, `${statSync(page).size} bytes`);
    });
}

test('every preset plays as in the command', async () => {
    /** @type {string[]} */
    const presets = JSON.parse(mazewright('schema')).definitions.level.properties.rules.properties.preset.enum;
    assert.ok(presets.length >= 5);
    const maze = readFileSync(builtIn('lantern-court'), 'utf8').match(/^maze: \|\n( .*\n)+/m)?.[0] ?? '';
    const levels = presets.map((preset) => `  - rules: {preset: ${preset}}\n${maze.replace(/^(?=.)/gm, '    ')}`);
    const file = writeLevel('presets', `name: Presets\nlevels:\n${levels.join('')}`);
    await withTab(browser, exportPage(file), {}, (tab) => compareGames(tab, file, 2 * presets.length));
});

test('a 28 × 31 level fits in 1.2 MB, and simulate has the command’s defaults and refusals', async () => {
    const file = writeLevel('generated', '');
    mazewright('generate', '--seed', 1, '--size', '28x31', '-o', file, '--force');
    const page = exportPage(file);
    assert.ok(statSync(page).size <= 1_200_000, `${statSync(page).size} bytes`);
    await withTab(browser, page, {}, async (tab) => {
        assert.deepEqual(
            await tab.page.evaluate(() => window.mazewright.simulate({ inputs: '0:left' })),
            JSON.parse(mazewright('simulate', file, '--inputs', '0:left')),
        );
        await assert.rejects(
            tab.page.evaluate(() => window.mazewright.simulate({ inputs: '0:sideways' })),
            /inputs needs entries/,
        );

        await tab.start();
        const before = await tab.state();
        await tab.page.evaluate(() => window.mazewright.simulate({ seed: 7, ticks: 900, inputs: '0:right' }));
        await tab.pass(0.1);
        const ticks = (await tab.state()).roundTicks - before.roundTicks;
        assert.ok(ticks >= 5 && ticks <= 7, 'simulate must leave the game in hand alone');
    });
});
