// A friend plays: keys, swipes and a gamepad, the replay that they send back, and the passing of time.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { exportPage, launch, phone, withTab, writeLevel } from './support.js';

/** @import { Tab } from './support.js' */

const browser = await launch();
after(() => browser.close());

// The ghost makes the seed matter, and the clock ends a game that it does not.
const garden = exportPage(writeLevel('garden', `format: 2
name: Garden
maze: |
  ###############
  #o.....a.....1#
  #.####.#.####.#
  #.#.........#.#
  #.#.###-###.#.#
  T...#HHHHH#...T
  #.#.#######.#.#
  #.#....P....#.#
  #.####.#.##A#.#
  #1....>......o#
  ###############
ghosts: [{personality: wanderer, speed: 50, chase: random, scatter: random}]
rules: {lives: 2}
table: [{round: 1, time_limit_seconds: 5}]
`));

// With no ghosts, the player rests in each corner until steered on. One lap clears it.
const ring = exportPage(writeLevel('ring', `name: Ring
maze: |
  ########
  #......#
  #.####.#
  #.####.#
  #P.....#
  ########
`));

/** @typedef {{name: string, way: [number, number], corner: [number, number]}} Leg */
/** @type {Leg[]} */
const lap = [
    { name: 'Up', way: [0, -1], corner: [1, 1] },
    { name: 'Right', way: [1, 0], corner: [6, 1] },
    { name: 'Down', way: [0, 1], corner: [6, 4] },
    { name: 'Left', way: [-1, 0], corner: [1, 4] },
];

/**
 * Saves the game that has ended, and checks that the command comes to the same end.
 * @param {Tab} tab
 * @param {'click' | 'tap'} press
 */
async function checkReplay(tab, press) {
    await tab.playToCard();
    if ((await tab.screen()) === 'tally') await tab.button(/Go on/)[press]();
    const replayed = await tab.replayed(press);
    const shown = await tab.state();
    assert.ok(shown.score >= 50, `The player hardly moved, and scored ${shown.score}`);
    for (const field of /** @type {const} */ (['score', 'lives', 'round', 'phase']))
        assert.equal(replayed[field], shown[field], field);
}

/**
 * Moves a finger, through the browser's own input.
 * @param {Tab} tab
 * @param {number[]} way
 */
async function swipe(tab, [dx = 0, dy = 0]) {
    const session = await tab.page.context().newCDPSession(tab.page);
    for (const step of [0, 30, 60]) {
        const touchPoints = [{ x: 195 + step * dx, y: 500 + step * dy }];
        await session.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
    }
    // The finger rests before it lifts. Chromium would take a flick for a fling, and the next tap for stopping it.
    const timestamp = Date.now() / 1000 + 0.2;
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    await session.detach();
}

/**
 * Steers round the ring, which takes all four directions, to its ending.
 * @param {Tab} tab
 * @param {(leg: Leg) => Promise<unknown>} steer
 */
async function clearRing(tab, steer) {
    await tab.passUntil((frame) => frame.phase === 'play');
    for (const leg of lap) {
        await steer(leg);
        await tab.pass(1.5, 10);
        if (leg !== lap.at(-1)) assert.deepEqual((await tab.state()).player, leg.corner, leg.name);
    }
    await tab.passUntil((frame) => frame.won);
}

/**
 * Turns at every chance until the last life is gone.
 * @param {Tab} tab
 * @param {(leg: Leg) => Promise<unknown>} steer
 */
async function loseGame(tab, steer) {
    let moves = 0;
    await tab.passUntil(
        (frame) => frame.over,
        async () => {
            const leg = lap[Math.floor(++moves / 2) % lap.length];
            if (leg && moves % 2 === 0 && (await tab.state()).phase === 'play') await steer(leg);
        },
    );
}

/** @param {Tab} tab */
function arrowKeys(tab) {
    return (/** @type {Leg} */ leg) => tab.page.keyboard.press(`Arrow${leg.name}`);
}

test('a game played with keys saves a replay that the command reproduces', () =>
    withTab(browser, garden, {}, async (tab) => {
        await tab.start();
        await loseGame(tab, arrowKeys(tab));
        await checkReplay(tab, 'click');
    }));

test('a game played by touch on a phone saves a replay that the command reproduces', () =>
    withTab(browser, garden, phone, async (tab) => {
        await tab.page.touchscreen.tap(195, 200);
        await loseGame(tab, (leg) => swipe(tab, leg.way));
        await checkReplay(tab, 'tap');
    }));

test('swipes steer all four ways', () =>
    withTab(browser, ring, phone, async (tab) => {
        await tab.page.touchscreen.tap(195, 200);
        await clearRing(tab, (leg) => swipe(tab, leg.way));
    }));

test('a win has an ending, a replay, and a best score that is there next time', () =>
    withTab(browser, ring, {}, async (tab) => {
        assert.doesNotMatch(await tab.text(), /150/);
        await tab.start();
        await clearRing(tab, arrowKeys(tab));
        await checkReplay(tab, 'click');
        assert.equal((await tab.state()).score, 150);
        await tab.reopen();
        assert.match(await tab.text(), /best\D*150/i);
    }));

test('it plays to the end where storage is blocked', () => {
    const prepare = () =>
        Object.defineProperty(window, 'localStorage', {
            get() {
                throw new DOMException('Access is denied', 'SecurityError');
            },
        });
    return withTab(browser, ring, { prepare }, async (tab) => {
        await tab.start();
        await clearRing(tab, arrowKeys(tab));
        await checkReplay(tab, 'click');
    });
});

test('a gamepad starts the game, and steers with its stick and its cross', () => {
    const prepare = () => {
        window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
        const pad = () => ({ ...window.pad, index: 0, connected: true, mapping: 'standard' });
        Object.defineProperty(navigator, 'getGamepads', { value: () => [pad(), null] });
    };
    return withTab(browser, ring, { prepare }, async (tab) => {
        /** @type {(axes: number[], button?: number) => Promise<void>} */
        const hold = (axes, button) =>
            tab.page.evaluate((held) => {
                window.pad.axes = held.axes;
                window.pad.buttons = window.pad.buttons.map((_, index) => (
                    { pressed: index === held.button, value: Number(index === held.button) }));
            }, { axes, button });
        await tab.page.evaluate(() => window.dispatchEvent(new Event('gamepadconnected')));
        await tab.pass(0.2);
        await hold([0, 0], 0);
        await tab.pass(0.2);
        await hold([0, 0]);
        /** @type {Record<string, number>} */
        const cross = { Up: 12, Left: 14 };
        await clearRing(tab, (leg) => (leg.name in cross ? hold([0, 0], cross[leg.name]) : hold(leg.way)));
    });
});

test('the latest key steers, and letting go of it gives way to the one still held', () =>
    withTab(browser, ring, {}, async (tab) => {
        await tab.start();
        await tab.page.keyboard.down('KeyS');
        await tab.page.keyboard.down('KeyW');
        await tab.pass(1);
        assert.deepEqual((await tab.state()).player, [1, 1]);
        await tab.page.keyboard.up('KeyW');
        await tab.pass(1);
        assert.deepEqual((await tab.state()).player, [1, 4]);
    }));

test('a second is 60 ticks at 30, 60 and 144 Hz', () =>
    withTab(browser, ring, {}, async (tab) => {
        await tab.start();
        for (const hertz of [30, 60, 144]) {
            const before = await tab.state();
            await tab.pass(3, hertz);
            const ticks = (await tab.state()).roundTicks - before.roundTicks;
            assert.ok(Math.abs(ticks - 180) <= 1, `${ticks} ticks in 3 s at ${hertz} Hz`);
        }
    }));

test('it pauses when hidden, and goes on only when asked', () =>
    withTab(browser, ring, {}, async (tab) => {
        /** A headless browser never hides a tab. */
        const setHidden = (/** @type {boolean} */ hidden) =>
            tab.page.evaluate((value) => {
                Object.defineProperties(document, {
                    hidden: { value, configurable: true },
                    visibilityState: { value: value ? 'hidden' : 'visible', configurable: true },
                });
                document.dispatchEvent(new Event('visibilitychange'));
            }, hidden);
        await tab.start();
        const before = await tab.state();
        await setHidden(true);
        await tab.pass(60, 1);
        await setHidden(false);
        await tab.pass(1);
        assert.equal((await tab.state()).roundTicks, before.roundTicks);
        assert.match(await tab.text(), /paused/i);

        await tab.page.keyboard.press('Enter');
        assert.equal((await tab.state()).count, 3);
        await tab.pass(2.5);
        const ticks = (await tab.state()).roundTicks - before.roundTicks;
        assert.ok(ticks > 0 && ticks <= 61, `${ticks} ticks in the second after the count of three`);
    }));

test('it plays where the host forbids gamepads', () => {
    const prepare = () => {
        navigator.getGamepads = () => {
            throw new DOMException('Disallowed by permissions policy', 'SecurityError');
        };
    };
    return withTab(browser, ring, { prepare }, async (tab) => {
        await tab.start();
        await clearRing(tab, arrowKeys(tab));
    });
});

test('a tap starts the game where, as on an iPhone, only elements get clicks', () => {
    const prepare = () => {
        const listen = EventTarget.prototype.addEventListener;
        EventTarget.prototype.addEventListener = function (/** @type {Parameters<typeof listen>} */ ...given) {
            if (given[0] !== 'click' || (this instanceof Element && this !== document.body)) listen.apply(this, given);
        };
    };
    return withTab(browser, ring, { ...phone, prepare }, async (tab) => {
        await tab.page.touchscreen.tap(195, 20);
        assert.equal(await tab.screen(), 'playing');
    });
});

test('P, M and R go by their place on a Russian layout, and by their letter on a Latin one', () =>
    withTab(browser, ring, {}, async (tab) => {
        /** @type {(key: string, code: string) => Promise<void>} */
        const press = (key, code) => tab.page.dispatchEvent('body', 'keydown', { key, code });
        await tab.start();
        await press('ь', 'KeyM');
        assert.equal(await tab.button(/Mute/).getAttribute('aria-pressed'), 'true');
        await press('m', 'Semicolon');
        assert.equal(await tab.button(/Mute/).getAttribute('aria-pressed'), 'false');
        await press('к', 'KeyR');
        assert.equal((await tab.state()).phase, 'ready');
        await press('з', 'KeyP');
        assert.equal(await tab.screen(), 'paused');
    }));

test('Enter after a click on Mute starts the game, and leaves it muted', () =>
    withTab(browser, ring, { viewport: { width: 1280, height: 800 } }, async (tab) => {
        await tab.button(/Mute/).click();
        await tab.type('Enter', 'Enter');
        assert.equal(await tab.screen(), 'playing');
        assert.equal(await tab.button(/Mute/).getAttribute('aria-pressed'), 'true');
    }));
