// The page in Firefox and WebKitGTK, where they are installed. With MAZEWRIGHT_SHOTS set to a folder, it leaves pictures there.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { builtIn, exportPage, mazewright, stopClock, writeTrio } from './support.js';
import { eventually, isInstalled, openFirefox, openWebKit } from './webdriver.js';

/** @import { Driver } from './webdriver.js' */

const [enter, right] = ['\uE007', '\uE014'];

/** Runs in the page. */
function gatherFaults() {
    window.faults = [];
    addEventListener('error', (event) => window.faults.push(event.message));
    addEventListener('unhandledrejection', (event) => window.faults.push(String(event.reason)));
}

/**
 * WebDriver runs no script ahead of a page's own, so the test's go into the file.
 * @param {string} level
 */
function pageWithHooks(level) {
    const path = exportPage(level);
    writeFileSync(path, readFileSync(path, 'utf8').replace('<title>', `<script>(${stopClock})(); (${gatherFaults})();</script><title>`));
    return pathToFileURL(path).href;
}

const trio = pageWithHooks(writeTrio());
const pieces = builtIn('caretakers-key');
const piecesPage = pageWithHooks(pieces);

/**
 * @param {string} name
 * @param {Driver} driver
 */
async function playThrough(name, driver) {
    /** @param {string} expression */
    const value = (expression) => driver.send('ExecuteScript', { script: `return ${expression}`, args: [] });
    /** @param {string} url */
    const open = async (url) => {
        await driver.send('Navigate', { url });
        await eventually(() => value('Boolean(window.mazewright?.state())'));
    };
    /** @param {string} key */
    const press = (key) => driver.send('PerformActions', {
        actions: [{ type: 'key', id: 'keys', actions: [{ type: 'keyDown', value: key }, { type: 'keyUp', value: key }] }] });
    const click = () => driver.send('PerformActions', {
        actions: [{ type: 'pointer', id: 'mouse', actions: [
            { type: 'pointerMove', x: 4, y: 4 }, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }] }] });
    /** @param {string} moment */
    const look = async (moment) => {
        assert.deepEqual(await value('window.faults'), []);
        if (process.env.MAZEWRIGHT_SHOTS)
            writeFileSync(join(process.env.MAZEWRIGHT_SHOTS, `${name}-${moment}.png`), await driver.send('TakeScreenshot', {}), 'base64');
    };
    /** @param {RegExp} words */
    const expectCard = async (words) => {
        await value('window.passTime(12, 12)');
        assert.match(await value('document.getElementById("card").innerText'), words);
        await look(await value('document.body.dataset.screen'));
    };

    await open(piecesPage);
    assert.deepEqual(await value('window.mazewright.simulate({ seed: 5 })'), JSON.parse(mazewright('simulate', pieces, '--seed', 5)));
    await look('first');
    await click();
    await value('window.passTime(4, 12)');
    assert.ok((await value('window.mazewright.state().score')) > 0);
    await look('playing');

    await open(trio);
    for (const words of [/This is you/, /About First/, /Maze cleared/, /About Second/]) {
        await expectCard(words);
        await press(enter);
    }
    await expectCard(/Game over/);
    await open(trio);
    for (const words of [/Continue in maze 2/, /Game over/, /About Second/]) {
        await expectCard(words);
        await press(enter);
    }
    await value('window.passTime(3, 12)');
    await press(right);
    for (const words of [/Maze cleared/, /About Third/, /Maze cleared/]) {
        await expectCard(words);
        await press(enter);
    }
    await expectCard(/You won!.*Continue\s+1/s);
}

for (const { name, program, open } of [
    { name: 'Firefox', program: 'firefox-esr', open: openFirefox },
    { name: 'WebKitGTK', program: 'WebKitWebDriver', open: openWebKit },
]) {
    const skip = !isInstalled(program) && `${program} is not installed`;
    test(`${name} plays the same game, to an ending through a closed tab and a continue`, { skip }, async (context) => {
        const play = async () => {
            const driver = await open();
            try {
                await playThrough(name, driver);
            } finally {
                await driver.quit();
            }
        };
        await play().catch((/** @type {Error} */ error) => {
            // WebKitGTK's own process now and then traps, which its driver reports so. A second crash fails the test.
            if (!error.message.includes('Could not parse script result')) throw error;
            context.diagnostic(`${name} crashed, and is tried once more.`);
            return play();
        });
    });
}
