// Drives Debian's own Firefox and WebKitGTK, which Playwright cannot. Both take WebDriver's commands, on loopback only.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { folder } from './support.js';

/**
 * @typedef {'Navigate' | 'ExecuteScript' | 'PerformActions' | 'TakeScreenshot'} Command
 * @typedef {{send(command: Command, given: object): Promise<any>, quit(): Promise<void>}} Driver
 */

/** @param {string} program */
export function isInstalled(program) {
    return spawnSync('which', [program]).status === 0;
}

/**
 * Asks again and again until there is an answer.
 * @template T
 * @param {() => T | Promise<T>} ask
 */
export async function eventually(ask) {
    for (let tries = 0; tries < 1200; ++tries, await sleep(50)) {
        const answer = await ask();
        if (answer) return answer;
    }
    throw new Error(`No answer to ${ask}`);
}

/**
 * Starts a program in a home of its own, and gives the way to end it with its children.
 * @param {string} home
 * @param {string} program
 * @param {string[]} words
 */
function startIn(home, program, words) {
    const env = { ...process.env, HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
    const child = spawn(program, words, { env, stdio: 'ignore', detached: true });
    const ended = once(child, 'exit');
    const end = () => child.exitCode === null && child.signalCode === null && process.kill(-Number(child.pid));
    process.on('exit', end);
    return async () => {
        end();
        await ended;
    };
}

/** Firefox calls nobody: its services are off, and it looks up no name. */
const firefoxSettings = {
    'marionette.port': 0,
    'app.update.disabledForTesting': true,
    'app.normandy.enabled': false,
    'browser.region.network.url': '',
    'browser.safebrowsing.malware.enabled': false,
    'browser.safebrowsing.phishing.enabled': false,
    'datareporting.healthreport.uploadEnabled': false,
    'datareporting.policy.dataSubmissionEnabled': false,
    'extensions.update.enabled': false,
    'media.gmp-manager.updateEnabled': false,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'network.dns.disabled': true,
    'network.proxy.type': 0,
    'toolkit.telemetry.enabled': false,
};

/**
 * Speaks Marionette, whose messages are JSON after their length and a colon.
 * @returns {Promise<Driver>}
 */
export async function openFirefox() {
    const home = mkdtempSync(join(folder, 'firefox-'));
    const settings = Object.entries(firefoxSettings).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
    writeFileSync(join(home, 'user.js'), settings.join(''));
    const quit = startIn(home, 'firefox-esr', ['--headless', '--marionette', '--no-remote', '--profile', home]);
    const portFile = join(home, 'MarionetteActivePort');
    const socket = connect(await eventually(() => (existsSync(portFile) ? Number(readFileSync(portFile, 'utf8')) : 0)), '127.0.0.1');
    const chunks = socket[Symbol.asyncIterator]();
    let unread = Buffer.alloc(0);
    const receive = async () => {
        const end = () => unread.indexOf(':') + 1 + parseInt(unread.toString('latin1', 0, 12));
        while (!(unread.includes(':') && unread.length >= end())) unread = Buffer.concat([unread, (await chunks.next()).value]);
        const message = unread.toString('utf8', unread.indexOf(':') + 1, end());
        unread = unread.subarray(end());
        return JSON.parse(message);
    };
    /** @type {(command: string, given: object) => Promise<any>} */
    const send = async (command, given) => {
        const message = JSON.stringify([0, 1, `WebDriver:${command}`, given]);
        socket.write(`${Buffer.byteLength(message)}:${message}`);
        const [, , error, result] = await receive();
        if (error) throw new Error(`${command}: ${error.message}`);
        return result?.value;
    };
    await receive();
    await send('NewSession', {});
    return { send, quit: () => (socket.destroy(), quit()) };
}

/**
 * Needs a display, so it takes one of its own.
 * @returns {Promise<Driver>}
 */
export async function openWebKit() {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    await once(server.close(), 'close');
    const quit = startIn(mkdtempSync(join(folder, 'webkit-')), 'xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`]);
    /** @type {(method: string, path: string, given?: object) => Promise<any>} */
    const request = async (method, path, given) => {
        const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(given) });
        const { value } = await response.json();
        if (!response.ok) throw new Error(`${path}: ${value.message}`);
        return value;
    };
    await eventually(() => request('GET', 'status').catch(() => null));
    const session = `session/${(await request('POST', 'session', { capabilities: {} })).sessionId}`;
    const paths = { Navigate: 'url', ExecuteScript: 'execute/sync', PerformActions: 'actions' };
    return {
        send: (command, given) =>
            command === 'TakeScreenshot' ? request('GET', `${session}/screenshot`) : request('POST', `${session}/${paths[command]}`, given),
        quit: () => request('DELETE', session).finally(quit),
    };
}
