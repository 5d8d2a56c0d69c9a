// Times the actions of an exported page, and prints a line of JSON for each. tests/benchmarks/waits.py runs it.
// Usage: node tests/web/waits_benchmark.js PAGE
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder, launch, withTab } from './support.js';

/** @import { Tab } from './support.js' */

/** Runs in the page, whose clock starts when the file is opened. Each input starts a new wait. */
function watchWaits() {
    let lastBeat = 0;
    let began = 0;
    window.wait = { done: 0, held: 0 };
    const beat = () => {
        window.wait.held = Math.max(window.wait.held, performance.now() - lastBeat);
        lastBeat = performance.now();
        setTimeout(beat, 2);
    };
    const finish = () => {
        const isReady = window.mazewright?.state();
        requestAnimationFrame(() => setTimeout(isReady ? () => (window.wait.done = performance.now() - began) : finish));
    };
    for (const type of ['keydown', 'click', 'resize']) {
        addEventListener(type, () => {
            began = lastBeat = performance.now();
            window.wait = { done: 0, held: 0 };
            finish();
        }, { capture: true });
    }
    beat();
    finish();
}

/**
 * @param {Tab} tab
 * @param {string} action
 * @param {() => Promise<unknown>} act
 */
async function measure(tab, action, act) {
    await act();
    const wait = await tab.page.waitForFunction(() => window.wait.done > 0 && window.wait, undefined, { polling: 30 });
    console.log(JSON.stringify({ action, ...(await wait.jsonValue()) }));
}

/**
 * Presses each button of the card on show. `reopen` brings the card back.
 * @param {Tab} tab
 * @param {string} card
 * @param {() => Promise<unknown>} reopen
 */
async function pressEach(tab, card, reopen) {
    const buttons = tab.page.locator('#card-actions button');
    for (const label of await buttons.allInnerTexts()) {
        const button = buttons.filter({ hasText: label }).first();
        if (!(await button.isVisible())) await reopen();
        if (await button.isVisible()) await measure(tab, `${card}: ${label}`, () => button.click({ force: true }));
    }
}

const page = join(folder, 'page.html');
copyFileSync(process.argv[2], page);
const browser = await launch();
await withTab(browser, page, { realClock: true, prepare: watchWaits, viewport: { width: 1280, height: 720 } }, async (tab) => {
    /** @param {(action: string, act: () => Promise<void>) => Promise<void>} step */
    const playAndPause = async (step) => {
        for (let cards = 0; cards < 4 && (await tab.screen()) !== 'playing'; ++cards)
            await step(`pass the ${await tab.screen()} card`, () => tab.type('Enter'));
        await step('steer', () => tab.type('ArrowLeft'));
        await step('pause', () => tab.type('Escape'));
    };
    await measure(tab, 'open', () => Promise.resolve());
    await pressEach(tab, 'title', () => tab.type('Escape'));
    await playAndPause((action, act) => measure(tab, action, act));
    await measure(tab, 'resize', async () => {
        await tab.page.evaluate(() => (window.wait.done = 0));
        await tab.page.setViewportSize({ width: 1400, height: 900 });
    });
    await pressEach(tab, 'pause', () => playAndPause((_, act) => act()));
    await measure(tab, 'open again', () => tab.reopen());
});
await browser.close();
