// Prints the size of a level's page, and how long it takes from opening the file to the first frame.
// Usage: node tests/web/ready_benchmark.js [LEVEL...]
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { builtIn, exportPage, launch, withTab } from './support.js';

const runs = 9;
const named = process.argv.slice(2);

/** Runs in the page, whose clock starts when the file is opened. */
function markReady() {
    const look = () => (window.mazewright?.state() ? performance.mark('ready') : setTimeout(look, 2));
    look();
}

const browser = await launch();
for (const level of named.length > 0 ? named : ['lantern-court', 'campaign', 'night-fair'].map(builtIn)) {
    const page = exportPage(level);
    /** @type {number[]} */
    const times = [];
    while (times.length < runs) {
        await withTab(browser, page, { realClock: true, prepare: markReady, viewport: { width: 800, height: 800 } }, async (tab) => {
            const mark = await tab.page.waitForFunction(() => performance.getEntriesByName('ready')[0]?.startTime);
            times.push(Math.round(Number(await mark.jsonValue())));
        });
    }
    times.sort((a, b) => a - b);
    const size = Math.round(statSync(page).size / 1000);
    console.log(`${basename(level)}: ${size} KB, ready in ${times[runs >> 1]} ms (${times[0]} to ${times.at(-1)})`);
}
await browser.close();
