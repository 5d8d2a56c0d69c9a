// Writes around and over the maze: the HUD, the banner and the card on show. A level's words only ever become text nodes.

/** @typedef {[label: string, run: () => void]} Action */
/**
 * @typedef {object} Card
 * @property {string} title
 * @property {string} [kicker]
 * @property {string} [author]
 * @property {string} [notes]
 * @property {Node[]} [body]
 * @property {Node[]} [scene] Takes the maze's place beside the card.
 * @property {string} [hint]
 * @property {Action[]} [actions]
 * @property {boolean} [waits] Any key or tap takes the first action.
 * @property {boolean} [interrupts] The card comes in the middle of play, when keys may still be steering.
 * @property {boolean} [celebrates]
 * @property {() => void} [back] What Escape does.
 */

const ticksPerSecond = 60;
const urgentTicks = 10 * ticksPerSecond;
/** @type {PageData} */
const pageData = JSON.parse(element("data").textContent ?? "");
const isSingleLevel = pageData.levels.length === 1;
const mostLifeIcons = 3;
const dockedScreens = ["maze", "tally", "paused", "gameOver", "ending", "lastMaze", "title"];
const confettiColors = ["#ffd23f", "#5fe0a0", "#ff5c72", "#ffa94d", "#6cb8ff"];

/** @param {string} id */
function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} name A tag and its classes, as in "p.good". @param {(string | Node)[]} children */
function newElement(name, ...children) {
    const [tag, ...classes] = name.split(".");
    const made = document.createElement(tag);
    made.classList.add(...classes);
    made.append(...children);
    return made;
}

/** @param {string} id @param {string} text */
function setText(id, text) {
    if (element(id).textContent !== text)
        element(id).textContent = text;
}

/** @param {Frame} frame */
function isTogether({ team: [players] }) {
    return players > 1;
}

/** @param {number} seconds */
function formatClock(seconds) {
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** As in 1:07.35. @param {number} ticks */
function formatTime(ticks) {
    const hundredths = Math.floor(ticks % ticksPerSecond * 100 / ticksPerSecond);
    return `${formatClock(Math.floor(ticks / ticksPerSecond))}.${String(hundredths).padStart(2, "0")}`;
}

/** In points or seconds, without a sign. @param {LevelData} level @param {Mark} gap @param {number} decimals */
function formatGap(level, gap, decimals) {
    return level.isJudgedByScore ? Math.abs(gap).toLocaleString() : (Math.abs(gap) / ticksPerSecond).toFixed(decimals);
}

/** @param {LevelData} level @param {Mark} mark */
function formatMark(level, mark) {
    return level.isJudgedByScore ? mark.toLocaleString() : formatTime(mark);
}

/** More is better. @param {LevelData} level @param {Mark} mark */
function meritOf(level, mark) {
    return level.isJudgedByScore ? mark : -mark;
}

/** @param {LevelArt} art */
function showLevel({ level }) {
    for (const [name, color] of Object.entries(level.colors))
        document.documentElement.style.setProperty(`--${name}`, color);
    setText("level-name", level.name);
    setText("level-notes", level.notes);
}

/** A figure of the HUD, which hides with its caption while it has no value. @param {string} id @param {boolean} isShown */
function revealStat(id, isShown) {
    /** @type {HTMLElement} */ (element(id).parentElement).hidden = !isShown;
}

/** @param {string} id @param {number | null} value @param {(value: number) => string} [format] */
function showStat(id, value, format = number => number.toLocaleString()) {
    revealStat(id, value !== null);
    setText(id, value === null ? "" : format(value));
}

/** @param {string} id @param {LevelArt} art @param {Frame["lamps"]} sprites @param {string} [count] */
function showIcons(id, art, sprites, count = "") {
    const shown = `${art.level.tileSheet} ${count} ${sprites}`;
    if (element(id).dataset.shown === shown)
        return;
    element(id).dataset.shown = shown;
    element(id).replaceChildren(count, ...sprites.map(([key, isOn]) => Object.assign(art.icon(key), { className: isOn ? "" : "off" })));
    revealStat(id, sprites.length > 0);
}

/** As the engine's wordsOf(). @param {Frame} frame */
function goalWords({ goal: { task, done, total } }) {
    const words = pageData.tasks[task];
    const figure = Object.entries({ done, left: total - done, total })
        .reduce((text, [name, number]) => text.replace(`{${name}}`, number.toLocaleString()), words.figure);
    return { ...words, figure };
}

/** @param {Frame} frame @param {LevelArt} art @param {number} best */
function showStats(frame, art, best) {
    const { ticksLeft, lives, gap } = frame;
    const { level } = art;
    showStat("score", frame.score);
    showStat("best", Math.max(best, frame.score));
    showStat("round", frame.round);
    if (lives > mostLifeIcons || lives === 0)
        showIcons("lives", art, [[frame.lifeSprite, true]], `${lives}×`);
    else
        showIcons("lives", art, Array(lives).fill([frame.lifeSprite, true]));
    showIcons("lamps", art, frame.lamps);
    setText("steering", isTogether(frame) && frame.team[1] < 0 ? "1: arrows · 2: WASD" : "Arrows or WASD: steer");

    showStat("clock", level.isJudgedByScore ? null : frame.roundTicks, ticks => formatTime(ticks).slice(0, -1));
    showStat("time-left", ticksLeft, ticks => formatClock(Math.ceil(ticks / ticksPerSecond)));
    setText("time-caption", frame.clockWins ? "Clear in" : "Time left");
    element("time-left").classList.toggle("wins", frame.clockWins);
    element("time-left").classList.toggle("urgent", ticksLeft !== null && ticksLeft <= urgentTicks);
    showStat("target", frame.toBeat, mark => formatMark(level, mark));
    showStat("gap", gap, mark => ["−", "±", "+"][Math.sign(mark) + 1] + formatGap(level, mark, 1));
    element("gap").classList.toggle("behind", meritOf(level, gap ?? 0) < 0);
    showStat("combo", frame.combo, multiplier => `×${multiplier}`);
    element("combo").classList.toggle("raised", frame.combo !== 1);

    const { title, figure } = goalWords(frame);
    setText("task", title);
    setText("nearness", figure);
    element("goal").style.setProperty("--done", `${100 * frame.goal.done / Math.max(frame.goal.total, 1)}%`);
}

/** @param {Frame} frame */
function bannerOf(frame) {
    if (frame.count > 0)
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
    return [...element("card").querySelectorAll("button")].filter(button => button.id !== "card-more");
}

function newConfetti() {
    const piece = newElement("i");
    Object.assign(piece.style, {
        left: `${Math.random() * 100 - 3}%`, background: confettiColors[Math.floor(Math.random() * confettiColors.length)],
        animationDuration: `${4 + Math.random() * 4}s`, animationDelay: `${-8 * Math.random()}s` });
    return piece;
}

/** @param {Card | null} card */
function showCard(card) {
    element("veil").hidden = !card;
    document.body.classList.toggle("docked", dockedScreens.includes(document.body.dataset.screen ?? ""));
    element("confetti").replaceChildren(...Array.from({ length: card?.celebrates ? 70 : 0 }, newConfetti));
    element("scene").replaceChildren(...card?.scene ?? []);
    element("card-body").replaceChildren(...card?.body ?? []);
    element("card-actions").replaceChildren(...(card?.actions ?? []).map(([label, run]) =>
        Object.assign(newElement("button", label), { onclick: run })));
    if (!card)
        return;
    setText("card-kicker", card.kicker ?? "");
    setText("card-title", card.title);
    setText("card-author", card.author ? `by ${card.author}` : "");
    setText("card-notes", card.notes ?? "");
    setText("card-hint", card.hint ?? "");
    element("card-text").scrollTop = 0;
    cardButtons().at(0)?.focus({ preventScroll: true });
    showMoreSign();
}

/** Phones show no scroll bar, so a button says that the card's text goes on. */
function showMoreSign() {
    const { scrollTop, clientHeight, scrollHeight } = element("card-text");
    element("card-more").hidden = scrollTop + clientHeight >= scrollHeight - 4;
}

/** Gives whether there was more to see that way. @param {1 | -1} way */
function scrollCard(way) {
    const text = element("card-text");
    if (way > 0 ? element("card-more").hidden : text.scrollTop < 1)
        return false;
    text.scrollTop += way * text.clientHeight * 0.7;
    showMoreSign();
    return true;
}

/** To the nearest button that lies that way, or else the next in order. @param {Direction} direction */
function moveCardFocus(direction) {
    const buttons = cardButtons();
    const focused = buttons.findIndex(button => button === document.activeElement);
    const step = direction === upward || direction === leftward ? -1 : 1;
    const isVertical = direction === upward || direction === downward;
    const from = buttons[focused]?.getBoundingClientRect();
    const inColumn = (step > 0 ? buttons.slice(focused + 1) : buttons.slice(0, focused).reverse())
        .find(button => button.getBoundingClientRect().left === from?.left);
    ((isVertical && inColumn) || buttons[focused + step])?.focus();
}
