// Turns keys, swipes and gamepads into presses for the engine's latch, and into the page's few commands.

/** The values of Direction. */
const [upward, leftward, downward, rightward] = /** @type {const} */ ([0, 1, 2, 3]);
/** By their place on the keyboard, in the order of Direction. A key's index is its control. */
const steeringKeys = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "KeyW", "KeyA", "KeyS", "KeyD"];
const swipeControl = steeringKeys.length;
const firstPadControl = swipeControl + 1;
const swipePixels = 22;
/** Buttons of the standard layout. */
const padArrows = [12, 14, 13, 15];
const padChoose = 0;
const padPause = 9;

/** @param {number} x @param {number} y @param {number} least @returns {Direction | null} */
function directionOf(x, y, least) {
    if (Math.max(Math.abs(x), Math.abs(y)) < least)
        return null;
    if (Math.abs(x) > Math.abs(y))
        return x < 0 ? leftward : rightward;
    return y < 0 ? upward : downward;
}

/** @param {Event} event */
function isOnButton({ target }) {
    return target instanceof Element && target.closest("button") !== null;
}

/** What a key types. In another alphabet, the Latin letter that has its place. @param {KeyboardEvent} event */
function keyNameOf({ key, code }) {
    return (key.charCodeAt(0) > 127 && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}

/** @param {Player} player */
function listenToKeys(player) {
    addEventListener("keydown", event => {
        if (event.ctrlKey || event.altKey || event.metaKey)
            return;
        const control = steeringKeys.indexOf(event.code);
        const key = keyNameOf(event);
        const chooses = key === "enter" || key === " ";
        if (control >= 0 || chooses)
            event.preventDefault();
        if (event.repeat)
            return;
        if (control >= 0)
            player.press(control, /** @type {Direction} */ (control % 4));
        else if (chooses)
            player.choose();
        else if (key === "p" || key === "escape")
            player.togglePause();
        else if (key === "m")
            player.toggleMute();
        else if (key === "r")
            player.restart();
        else if (key.length === 1)
            player.proceed();
    });
    addEventListener("keyup", ({ code }) => {
        if (steeringKeys.includes(code))
            player.engine.calls.release(steeringKeys.indexOf(code));
    });
}

/** A finger may stay down and turn again and again. @param {Player} player */
function listenToSwipes(player) {
    /** @type {PointerEvent | null} */
    let anchor = null;
    addEventListener("pointerdown", event => {
        anchor = event.button === 0 && !isOnButton(event) ? event : null;
    });
    addEventListener("pointermove", event => {
        if (event.pointerId !== anchor?.pointerId)
            return;
        const direction = directionOf(event.clientX - anchor.clientX, event.clientY - anchor.clientY, swipePixels);
        if (direction !== null) {
            anchor = event;
            player.press(swipeControl, direction);
        }
    });
    for (const name of /** @type {const} */ (["pointerup", "pointercancel"]))
        addEventListener(name, event => {
            if (event.pointerId !== anchor?.pointerId)
                return;
            anchor = null;
            player.engine.calls.release(swipeControl);
        });
    // On an iPhone, a tap is a click only where an element listens for one.
    element("veil").addEventListener("click", event => {
        if (!isOnButton(event))
            player.proceed();
    });
}

/** A page has none without HTTPS, or where its host forbids them. */
function connectedGamepads() {
    try {
        return navigator.getGamepads().filter(pad => pad !== null);
    } catch {
        return [];
    }
}

/** The arrows steer the first of several people and WASD the second. Gamepads take the last seats. @param {number} control @param {Team} team */
function seatOfControl(control, [players, bot]) {
    const people = bot < 0 ? players : 1;
    if (control < firstPadControl)
        return control === swipeControl ? 0 : Math.floor(control / 4) % people;
    const pads = connectedGamepads().map(pad => firstPadControl + pad.index);
    return (Math.max(people - pads.length, 0) + pads.indexOf(control)) % people;
}

/** Gamepads send no events, so this gives a function to call at each frame. @param {Player} player */
function gamepadPoller(player) {
    /** @type {Map<number, {direction: Direction | null, buttons: boolean[]}>} */
    let before = new Map();
    return () => {
        /** @type {typeof before} */
        const now = new Map();
        for (const pad of connectedGamepads()) {
            const last = before.get(pad.index) ?? { direction: null, buttons: [] };
            const buttons = pad.buttons.map(button => button.pressed);
            const [up, left, down, right] = padArrows.map(button => Number(buttons[button] ?? false));
            // Of two arrows, the newer one wins.
            const newest = padArrows.findIndex(button => buttons[button] && !last.buttons[button]);
            const kept = last.direction !== null && buttons[padArrows[last.direction]] ? last.direction : null;
            const direction = newest >= 0 ? /** @type {Direction} */ (newest) : kept ??
                directionOf(right - left, down - up, 1) ??
                directionOf(pad.axes[0] ?? 0, pad.axes[1] ?? 0, last.direction === null ? 0.5 : 0.35);
            now.set(pad.index, { direction, buttons });
            if (buttons[padChoose] && !last.buttons[padChoose])
                player.choose();
            if (buttons[padPause] && !last.buttons[padPause])
                player.togglePause();
            if (direction !== null && direction !== last.direction)
                player.press(firstPadControl + pad.index, direction);
        }
        for (const [index, { direction }] of before)
            if (direction !== null && (now.get(index)?.direction ?? null) === null)
                player.engine.calls.release(firstPadControl + index);
        before = now;
    };
}
