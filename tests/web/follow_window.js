// For same_run_test.cpp: gives a campaign's page the seeds and moves that the window got, and prints each card as JSON.
// Usage: node tests/web/follow_window.js CAMPAIGN SEED,SEED... MOVES...
// There is one MOVES for each card. It has a letter for each tick before that card: U, L, D, R, or N for none.
import { exportPage, launch, withTab } from './support.js';

const [campaign, seeds, ...stretches] = process.argv.slice(2);

/**
 * Runs in the page.
 * @param {number[]} given
 */
function useSeeds(given) {
    Object.defineProperty(crypto, 'getRandomValues', { value: () => [given.shift()] });
}

/**
 * Runs in the page, and taps a key before each frame.
 * @param {string} moves
 */
function playMoves(moves) {
    /** @type {Record<string, string>} */
    const keys = { U: 'ArrowUp', L: 'ArrowLeft', D: 'ArrowDown', R: 'ArrowRight' };
    // The first frame after a card only starts the clock.
    for (const move of `N${moves}`) {
        for (const type of move in keys ? ['keydown', 'keyup'] : [])
            dispatchEvent(new KeyboardEvent(type, { key: keys[move], code: keys[move] }));
        window.passTime(1 / 60, 60);
    }
}

/** Runs in the page. */
function readCard() {
    /** @param {string} selector */
    const all = (selector) => [...document.querySelectorAll(`#veil:not([hidden]) ${selector}`)];
    const { round, score, lives, roundTicks, continues } = window.mazewright.state() ?? {};
    return {
        ...Object.fromEntries(all('.facts > div').map(({ children }) => [children[0].textContent, children[1].textContent?.split(' ')[0]])),
        heading: all('h1')[0]?.textContent,
        points: all('.points')[0]?.textContent?.replaceAll(',', ''),
        margin: all('.margin').map((line) => line.textContent).join(' · '),
        medals: all('.medal:not(.missing)').map((medal) => medal.getAttribute('aria-label')).join(', '),
        first: all('#card-actions button')[0]?.textContent,
        game: [round, score, lives, roundTicks, continues],
    };
}

const browser = await launch();
await withTab(browser, exportPage(campaign), { locale: 'en-US', viewport: { width: 320, height: 400 } }, async (tab) => {
    const cards = [];
    await tab.page.evaluate(useSeeds, seeds.split(',').map(Number));
    for (const moves of stretches) {
        await tab.type('Enter');
        await tab.page.evaluate(playMoves, moves);
        cards.push(await tab.page.evaluate(readCard));
        if (await tab.screen() !== 'playing') await tab.pass(1, 1);
    }
    console.log(JSON.stringify(cards));
}).finally(() => browser.close());
