// What the browser tests share: the program, a folder for its files, and Chromium with a clock that the test turns.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

/** @import { Browser, BrowserContextOptions, Page } from 'playwright-core' */

const root = fileURLToPath(new URL('../..', import.meta.url));
const program = process.env.MAZEWRIGHT_PROGRAM ?? join(root, 'build/mazewright');

export const folder = mkdtempSync(join(tmpdir(), 'mazewright-web-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

export const phone = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/**
 * Runs a command of the program, and returns what it prints.
 * @param {(string | number)[]} words
 */
export function mazewright(...words) {
    return execFileSync(program, words.map(String), { encoding: 'utf8', stdio: 'pipe' });
}

/** @param {string} name */
export function builtIn(name) {
    return join(root, 'levels', `${name}.yaml`);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function writeLevel(name, text) {
    const path = join(folder, `${name}.yaml`);
    writeFileSync(path, text);
    return path;
}

/** The player starts to the left, and so clears this with no hands. */
export const corridor = '#######\n#....P#\n#######\n';

/** A campaign whose second maze is lost with no hands, and cleared by going right. */
export function writeTrio() {
    const levels = [
        { name: 'First', notes: 'About First', maze: corridor, rules: { lives: 1 } },
        { name: 'Second', notes: 'About Second', maze: '#######\n#.P...#\n#######\n', table: [{ round: 1, time_limit_seconds: 5 }] },
        { name: 'Third', notes: 'About Third', maze: '########\n#.....P#\n########\n' },
    ];
    return writeLevel('trio', JSON.stringify({ format: 2, name: 'Trio', levels }));
}

/** @param {string} level */
export function exportPage(level) {
    const path = join(folder, `${parse(level).name}.html`);
    mazewright('export', level, '-o', path);
    return path;
}

export function launch() {
    const executablePath =
        process.env.MAZEWRIGHT_CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
    return chromium.launch({ executablePath, args: ['--disable-gpu'] });
}

/** Runs in the page. From here on, time passes and frames come only in `passTime`, however busy the machine is. */
export function stopClock() {
    let now = 0;
    let lastId = 0;
    /** @type {Map<number, FrameRequestCallback>} */
    const waiting = new Map();
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => {
        waiting.set(++lastId, callback);
        return lastId;
    };
    window.cancelAnimationFrame = (id) => void waiting.delete(id);
    window.passTime = (seconds, hertz) => {
        for (let frames = Math.round(seconds * hertz); frames > 0; --frames) {
            now += 1000 / hertz;
            const due = [...waiting.values()];
            waiting.clear();
            for (const callback of due) callback(now);
        }
    };
}

/** An exported page, open in a tab. */
export class Tab {
    /** @param {Page} page */
    constructor(page) {
        this.page = page;
    }

    /** The page's last frame. */
    async state() {
        const frame = await this.page.evaluate(() => window.mazewright.state());
        assert.ok(frame, 'The page has drawn no frame');
        return frame;
    }

    /** @param {number} seconds */
    async pass(seconds, hertz = 30) {
        await this.page.evaluate((time) => window.passTime(time.seconds, time.hertz), { seconds, hertz });
    }

    /**
     * @param {(frame: Frame) => boolean} isReached
     * @param {() => Promise<unknown>} [move] What the player does each quarter of a second.
     */
    async passUntil(isReached, move) {
        for (let quarters = 0; quarters < 240; ++quarters) {
            if (isReached(await this.state())) return;
            await move?.();
            await this.pass(0.25, 20);
        }
        assert.fail(`After a minute of play, still not ${isReached}`);
    }

    /** Which card shows, or "playing". */
    screen() {
        return this.page.evaluate(() => document.body.dataset.screen);
    }

    /** The words of the card on show. */
    cardText() {
        return this.page.getByRole('dialog').innerText();
    }

    /** Plays with no hands up to the next card, and waits until that takes keys. */
    async playToCard() {
        await this.passUntil((frame) => frame.card !== null);
        await this.pass(1, 2);
    }

    /** @param {string[]} keys */
    async type(...keys) {
        for (const key of keys) await this.page.keyboard.press(key);
    }

    /**
     * Saves the replay, and gives the state that the command comes to. The command also checks the hash at every second.
     * @param {'click' | 'tap'} press
     */
    async replayed(press = 'click') {
        const [download] = await Promise.all([this.page.waitForEvent('download'), this.button(/replay/i)[press]()]);
        assert.match(download.suggestedFilename(), /^[^.]+\.mwreplay$/);
        const path = join(folder, download.suggestedFilename());
        await download.saveAs(path);
        return JSON.parse(mazewright('replay', path));
    }

    /** As after closing the tab. */
    async reopen() {
        await this.page.reload();
        await whenReady(this.page);
    }

    /** Goes past the cards with a key, and waits out the countdown. */
    async start() {
        for (let cards = 0; cards < 3 && (await this.screen()) !== 'playing'; ++cards) await this.type('Enter');
        await this.passUntil((frame) => frame.phase === 'play');
    }

    /** All the words that show. */
    text() {
        return this.page.innerText('body');
    }

    /** @param {RegExp} name */
    button(name) {
        return this.page.getByRole('button', { name });
    }
}

/**
 * Opens a page from its file, offline, for `use`. Fails if it asks for anything, or complains in the console.
 * @param {Browser} browser
 * @param {string} path
 * @param {BrowserContextOptions & {prepare?: () => void, realClock?: boolean}} options `prepare` runs in the page first.
 * @param {(tab: Tab) => Promise<void>} use
 */
export async function withTab(browser, path, { prepare, realClock, ...options }, use) {
    const context = await browser.newContext({ viewport: { width: 480, height: 560 }, offline: true, ...options });
    const url = pathToFileURL(path).href;
    /** @type {string[]} */
    const faults = [];
    try {
        if (!realClock) await context.addInitScript(stopClock);
        if (prepare) await context.addInitScript(prepare);
        const page = await context.newPage();
        context.on('request', (request) => {
            const isOpening = request.isNavigationRequest() && request.url().startsWith(pathToFileURL(folder).href);
            if (!isOpening && !/^(data|blob):/.test(request.url())) faults.push(`request: ${request.url()}`);
        });
        page.on('console', (message) => {
            if (['error', 'warning'].includes(message.type())) faults.push(`console: ${message.text()}`);
        });
        page.on('pageerror', (error) => faults.push(`uncaught: ${error.stack}`));
        await page.goto(url);
        await whenReady(page);
        await use(new Tab(page));
    } finally {
        await context.close();
        assert.deepEqual(faults, []);
    }
}

/** @param {Page} page */
export async function whenReady(page) {
    await page.waitForFunction(() => window.mazewright?.state(), undefined, { polling: 10 });
}
