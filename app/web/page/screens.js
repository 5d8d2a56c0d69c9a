// All that is written around and over the maze. A level's words only ever become text nodes.

/**
 * @typedef {[label: string, run: () => void]} Action
 * @typedef {[caption: string, value: string]} Fact
 * @typedef {{kicker?: string, title: string, author?: string, notes?: string, news?: string[], facts?: Fact[],
 *            actions?: Action[], hint?: string}} Card
 */

const ticksPerSecond = 60;
const urgentTicks = 10 * ticksPerSecond;
const mostLifeIcons = 3;

/** @param {string} id */
function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} tag @param {(string | Node)[]} children */
function newElement(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
}

/** @param {string} id @param {string} text */
function setText(id, text) {
    if (element(id).textContent !== text)
        element(id).textContent = text;
}

/** @type {PageData} */
const pageData = JSON.parse(element("data").textContent ?? "");

/** @param {number} seconds */
function formatClock(seconds) {
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** As in 1:07.35. @param {number} ticks */
function formatTime(ticks) {
    const hundredths = Math.floor(ticks % ticksPerSecond * 100 / ticksPerSecond);
    return `${formatClock(Math.floor(ticks / ticksPerSecond))}.${String(hundredths).padStart(2, "0")}`;
}

/** @param {LevelArt} art */
function showLevel({ level }) {
    for (const [name, color] of Object.entries(level.colors))
        document.documentElement.style.setProperty(`--${name}`, color);
    setText("level-name", level.name);
    setText("level-notes", level.notes);
    setText("level-target", level.authorTicks === null ? "" : `Time to beat: ${formatTime(level.authorTicks)}`);
}

/** @param {string} id @param {LevelArt} art @param {string[]} sprites @param {string} [count] */
function showIcons(id, art, sprites, count = "") {
    const shown = `${art.level.tileSheet} ${count} ${sprites}`;
    if (element(id).dataset.shown === shown)
        return;
    element(id).dataset.shown = shown;
    element(id).replaceChildren(count, ...sprites.map(key => art.icon(key)));
}

/** @param {Frame} frame @param {LevelArt} art @param {number} best */
function showStats(frame, art, best) {
    const { ticksLeft, lives } = frame;
    setText("score", frame.score.toLocaleString());
    setText("best", Math.max(best, frame.score).toLocaleString());
    setText("round", String(frame.round));
    setText("clock-caption", ticksLeft === null ? "Time" : "Time left");
    setText("clock", formatClock(ticksLeft === null ? Math.floor(frame.roundTicks / ticksPerSecond)
                                                    : Math.ceil(ticksLeft / ticksPerSecond)));
    element("clock").classList.toggle("urgent", ticksLeft !== null && ticksLeft <= urgentTicks);
    if (lives > mostLifeIcons || lives === 0)
        showIcons("lives", art, [frame.lifeSprite], `${lives}×`);
    else
        showIcons("lives", art, Array(lives).fill(frame.lifeSprite));
    element("keys-stat").hidden = frame.keys.length === 0;
    showIcons("keys", art, frame.keys);
}

/** @param {Frame} frame */
function bannerOf(frame) {
    if (frame.phase === "ready")
        return String(frame.count);
    if (frame.phase === "cleared")
        return `Round ${frame.round} clear`;
    return frame.phase === "dying" && frame.ticksLeft === 0 ? "Time is up" : "";
}

/** @param {string} text @param {boolean} isLow */
function showBanner(text, isLow) {
    setText("banner", text);
    element("banner").hidden = !text;
    element("banner").classList.toggle("low", isLow);
}

function cardButtons() {
    return [...element("card-actions").querySelectorAll("button")];
}

/** @param {Card | null} card */
function showCard(card) {
    element("veil").hidden = !card;
    element("card-actions").replaceChildren(...(card?.actions ?? []).map(([label, run]) =>
        Object.assign(newElement("button", label), { onclick: run })));
    if (!card)
        return;
    setText("card-kicker", card.kicker ?? "");
    setText("card-title", card.title);
    setText("card-author", card.author ? `by ${card.author}` : "");
    setText("card-notes", card.notes ?? "");
    setText("card-hint", card.hint ?? "");
    element("card-news").replaceChildren(...(card.news ?? []).map(line => newElement("li", line)));
    element("card-facts").replaceChildren(...(card.facts ?? []).map(([caption, value]) =>
        newElement("div", newElement("dt", caption), newElement("dd", value))));
    element("card-text").scrollTop = 0;
    cardButtons().at(0)?.focus();
}

/** @param {1 | -1} step */
function moveCardFocus(step) {
    const buttons = cardButtons();
    const focused = buttons.findIndex(button => button === document.activeElement);
    buttons[clamp(focused + step, 0, buttons.length - 1)]?.focus();
}

/** @param {number | null} ticks @returns {Fact[]} */
function timeToBeat(ticks) {
    return ticks === null ? [] : [["Time to beat", formatTime(ticks)]];
}

function steeringHint() {
    return matchMedia("(pointer: coarse)").matches ? "Tap to start. Swipe anywhere to steer."
                                                   : "Press any key. Steer with the arrows or WASD.";
}

/** @param {number} best @returns {Card} */
function titleCard(best) {
    const { name, author, notes, levels } = pageData;
    /** @type {Fact[]} */
    const facts = levels.length > 1 ? [["Mazes", String(levels.length)]] : timeToBeat(levels[0].authorTicks);
    if (best > 0)
        facts.push(["Best", best.toLocaleString()]);
    const news = levels.length > 1 ? [] : levels[0].news;
    return { kicker: "Mazewright", title: name, author, notes, news, facts, hint: steeringHint() };
}

/** @param {number} index @returns {Card} */
function levelCard(index) {
    const { name, author, notes, news, authorTicks } = pageData.levels[index];
    return { kicker: `Maze ${index + 1} of ${pageData.levels.length}`, title: name, author, notes, news,
             facts: timeToBeat(authorTicks), hint: steeringHint() };
}

/** @param {Frame} frame @param {number} best Before this game. @returns {Card} */
function endingCard(frame, best) {
    const { name, levels } = pageData;
    /** @type {Fact[]} */
    const facts = [["Score", frame.score.toLocaleString()]];
    const news = frame.score > best && best > 0 ? ["A new best score!"] : [];
    if (frame.over) {
        facts.push(["Best", Math.max(best, frame.score).toLocaleString()], ["Round", String(frame.round)]);
    } else {
        const ticks = frame.cleared.reduce((sum, round) => sum + round.ticks, 0);
        const target = levels.reduce((sum, level) => sum + (level.authorTicks ?? NaN), 0);
        facts.push(["Time", formatTime(ticks)], ...timeToBeat(Number.isNaN(target) ? null : target));
        if (ticks < target)
            news.push(`You beat the author by ${formatTime(target - ticks)}.`);
    }
    const victory = levels.length > 1 ? "Every maze cleared!" : "Maze cleared!";
    return { kicker: name, title: frame.over ? "Game over" : victory, news, facts,
             hint: "Send the replay back, and the author can watch your game." };
}
