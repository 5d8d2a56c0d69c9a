// What each card says. The engine's Run decides which is due, and main.js what its buttons do.

/** @typedef {[caption: string, value: string | number]} Fact */

/** In the order of their bits, and of the template's pictures. */
const medalNames = ["Cleared", "No life lost", "Beat the pacer"];
const thumbnailPixels = 240;

/** @param {number} count @param {string} one @param {string} other @returns {Fact} */
function countFact(count, one, other) {
    return [count === 1 ? one : other, count];
}

/** @param {Fact[]} facts */
function factTiles(facts) {
    return newElement("dl.facts", ...facts.map(([caption, value]) =>
        newElement("div", newElement("dt", caption), newElement("dd", value.toLocaleString()))));
}

/** Numbers them for page.css, which lets them arrive one after another. @param {HTMLElement[]} elements */
function inTurn(elements) {
    elements.forEach((each, turn) => each.style.setProperty("--turn", String(turn)));
    return elements;
}

/** @param {LevelArt} art @param {Lesson} lesson */
function lessonPicture(art, { sprite, tile }) {
    if (sprite !== undefined)
        return art.icon(sprite);
    if (tile === undefined)
        return newElement("span", "!");
    const side = 96;
    const pen = newPen(side, side);
    pen.drawImage(art.tile(tile, side), 0, 0);
    return pen.canvas;
}

/** @param {LevelArt} art @param {Lesson[]} lessons */
function lessonList(art, lessons) {
    const rows = lessons.map(lesson => newElement("div.lesson", lessonPicture(art, lesson),
        newElement("div", newElement("h3", lesson.title), newElement("p", lesson.text))));
    return rows.length > 0 ? [newElement("div.lessons", ...rows)] : [];
}

/** Those that the maze can give. @param {LevelData} level @param {MedalBits} held */
function medalPictures(level, held) {
    const { content } = /** @type {HTMLTemplateElement} */ (element("medals"));
    return medalNames.slice(0, level.authorMark === null && held < 4 ? 2 : 3).map((name, bit) => {
        const picture = /** @type {Element} */ (content.children[bit].cloneNode(true));
        const isHeld = (held >> bit & 1) === 1;
        picture.classList.toggle("missing", !isHeld);
        picture.setAttribute("aria-label", isHeld ? name : `Not yet: ${name}`);
        return picture;
    });
}

/** @param {LevelData} level @param {MedalBits} held @param {MedalBits} justWon */
function medalRow(level, held, justWon) {
    const star = level.isJudgedByScore ? "Over" : "Under";
    return newElement("div.medals", ...inTurn(medalPictures(level, held).map((picture, bit) => {
        const caption = bit === 2 && level.authorMark !== null ? `${star} ${formatMark(level, level.authorMark)}` : medalNames[bit];
        const medal = newElement("div", picture, caption);
        medal.classList.toggle("missing", picture.classList.contains("missing"));
        medal.classList.toggle("new", (justWon >> bit & 1) === 1);
        return medal;
    })));
}

/** @param {MazeRecord[]} records */
function countMedals(records) {
    const held = records.reduce((sum, { medals }) => sum + (medals & 1) + (medals >> 1 & 1) + (medals >> 2), 0);
    const offered = pageData.levels.reduce((sum, level) => sum + (level.authorMark === null ? 2 : 3), 0);
    return `${held} of ${Math.max(held, offered)}`;
}

/** @param {string} notes @param {LevelData} level */
function withCredit(notes, { remixOf }) {
    return remixOf ? `${notes}\nA remix of ${remixOf}.`.trim() : notes;
}

/** @param {LevelData} level @param {Mark | null} toBeat @param {Mark | null} [best] */
function marksInWords(level, toBeat, best = null) {
    return Object.entries({ [level.markName]: toBeat, "Your best": best })
        .flatMap(([caption, mark]) => mark === null ? [] : [`${caption} ${formatMark(level, mark)}`]);
}

function isTouched() {
    return matchMedia("(pointer: coarse)").matches;
}

/** @param {string} purpose */
function promptTo(purpose) {
    return isTouched() ? `Tap to ${purpose}` : `Press any key to ${purpose}`;
}

/** @param {Frame} frame */
function placeInCampaign({ round }) {
    const count = pageData.levels.length;
    return count > 1 && round <= count ? `Maze ${round} of ${count}` : `Round ${round}`;
}

/** @param {LevelArt} art @param {Frame} frame */
function newsOf({ level }, frame) {
    return [level.goal, ...frame.isOnFirstMaze ? level.newsAsFirst : level.news];
}

/** A level that is alone has no other card. @param {LevelArt} art @param {MazeRecord[]} records @param {number} best @returns {Card} */
function titleCard(art, records, best) {
    const { name, author, notes, levels, basics } = pageData;
    const you = { ...basics[0], text: isTouched() ? "Swipe anywhere to steer." : "Steer with the arrows or WASD." };
    const standing = isSingleLevel ? marksInWords(art.level, art.level.authorMark) : [`${levels.length} mazes`];
    if (best > 0)
        standing.push(`Best ${best.toLocaleString()}`, `${countMedals(records)} medals`);
    return { kicker: "Mazewright", title: name, author, notes: isSingleLevel ? withCredit(notes, art.level) : notes, waits: true, hint: standing.join(" · "),
             body: [...lessonList(art, [you, art.level.goal, ...basics.slice(1)]), ...lessonList(art, isSingleLevel ? art.level.newsAsFirst : [])] };
}

/** @param {LevelArt} art @param {Frame} frame @returns {Card} */
function togetherCard(art, { seatSprites }) {
    const fish = ["The arrows", "W A S D", "A gamepad", "A gamepad"].slice(0, 2 + connectedGamepads().length)
        .map((text, seat) => ({ title: `Player ${seat + 1}`, text, sprite: seatSprites[seat] }));
    return { title: "Play together", body: lessonList(art, fish),
             notes: "You share dots, points and lives. A fish that is caught floats in a bubble until a partner touches it.",
             hint: "Press a button on each gamepad to add it. Gamepads steer the last players." };
}

/** Who did what in these mazes. Nothing for one who plays alone. @param {LevelArt} art @param {Frame} frame @param {RoundResult[]} results */
function deedsTable(art, { team: [players, bot], seatSprites }, results) {
    const captions = ["Dots", "Ghosts", "Rescues", "Caught"];
    const rows = seatSprites.slice(0, players).map((sprite, seat) => newElement("tr",
        newElement("th", art.icon(sprite), seat === 1 && bot >= 0 ? "Bot" : String(seat + 1)),
        ...captions.map((_, deed) => newElement("td", results.reduce((sum, { deeds }) => sum + deeds[seat][deed], 0).toLocaleString()))));
    const head = newElement("thead", newElement("tr", ...["", ...captions].map(caption => newElement("th", caption))));
    return players > 1 ? [newElement("table.deeds", head, ...rows)] : [];
}

/** @param {LevelArt} art @param {Frame} frame @param {MazeRecord} record @returns {Card} */
function mazeCard(art, frame, record) {
    const { name, author, notes } = art.level;
    const marks = isTogether(frame) ? [] : marksInWords(art.level, frame.toBeat, record.best);
    return { kicker: placeInCampaign(frame), title: name || "Get ready", author, notes: withCredit(notes, art.level), waits: true,
             hint: promptTo("start"),
             body: [...lessonList(art, newsOf(art, frame)), newElement("p", marks.join(" · "))] };
}

/** @param {LevelArt} art @param {Frame} frame @returns {Card} */
function pauseCard(art, frame) {
    return { kicker: art.level.name, title: "Paused", notes: art.level.notes, body: lessonList(art, newsOf(art, frame)) };
}

/** By how much a clear beat or missed a mark. @param {LevelData} level @param {Frame} frame @param {Mark | null} other @param {string[]} words For each. */
function marginOf(level, { result }, other, [beat, missed]) {
    if (other === null)
        return newElement("p");
    const gap = (level.isJudgedByScore ? result.score : result.ticks) - other;
    const isBetter = meritOf(level, gap) > 0;
    return newElement(isBetter ? "p.margin.good" : "p.margin", `${formatGap(level, gap, 2)} ${isBetter ? beat : missed}`);
}

/** @param {LevelArt} art @param {Frame} frame @param {MazeRecord} record @returns {Card} */
function tallyCard(art, frame, record) {
    const { level } = art;
    const { score, ticks, ghosts, fruit } = frame.result;
    const isScore = level.isJudgedByScore;
    return { kicker: level.name || placeInCampaign(frame), title: goalWords(frame).cheer, waits: true, interrupts: true,
             hint: promptTo("go on") + (frame.isOnFirstMaze && !isTouched() ? ", or R to try again" : ""),
             body: [newElement("p.points", `+${score.toLocaleString()}`),
                    factTiles([[frame.isBest && !isScore ? "Your best time!" : "Time", formatTime(ticks)],
                               countFact(ghosts, "Ghost", "Ghosts"), ["Fruit", fruit]]),
                    marginOf(level, frame, frame.toBeat, isScore ? ["over the score to beat", "under the score to beat"]
                                                                 : ["s under the time to beat", "s over the time to beat"]),
                    marginOf(level, frame, frame.bestBefore, isScore ? ["more than your best", "less than your best"]
                                                                     : ["s faster than your best", "s slower than your best"]),
                    ...isTogether(frame) ? deedsTable(art, frame, [frame.result]) : [medalRow(level, record.medals, frame.medalsWon)]] };
}

/** @param {Frame} frame @param {number} best Before this game. */
function finalScore({ score }, best) {
    return [newElement("p.points", score.toLocaleString()), newElement("p.good", best === 0 ? "" : score > best ? "A new best score!" : `Your best is ${best.toLocaleString()}`)];
}

/** The fish, and the ghosts that the engine's castOf() chooses. @param {LevelArt[]} arts @param {Frame} frame */
function castScene(arts, { level, team: [players], seatSprites, lifeSprite }) {
    const ghosts = arts.flatMap((art, slot) => art.level.ghosts.map((_, turn, all) => ({ art, turn, ghost: all[(turn + slot) % all.length] })))
        .sort((one, other) => one.turn - other.turn);
    const cast = ghosts.filter((each, index) => ghosts.findIndex(({ ghost }) => ghost.title === each.ghost.title) === index).slice(0, 18);
    const fish = (players > 1 ? seatSprites.slice(0, players) : [lifeSprite]).map(sprite => arts[level].icon(sprite));
    return newElement("div.cast", newElement("div.stars", ...fish),
        ...inTurn(cast.map(({ art, ghost }) => newElement("figure", lessonPicture(art, ghost), newElement("bdi", ghost.title)))));
}

/** @param {LevelArt[]} arts @param {Frame} frame @param {MazeRecord[]} records @param {number} best @returns {Card} */
function endingCard(arts, frame, records, best) {
    const art = arts[frame.level];
    const { ticks, deaths, ghosts, fruit } = frame.total;
    return { kicker: pageData.name, title: "You won!", celebrates: true, interrupts: true, scene: [castScene(arts, frame)],
             body: [...finalScore(frame, best),
                    factTiles([["Time", formatTime(ticks)], countFact(deaths, "Life lost", "Lives lost"),
                               countFact(frame.continues, "Continue", "Continues"), countFact(ghosts, "Ghost", "Ghosts"),
                               ["Fruit", fruit], isTogether(frame) ? ["Players", frame.team[0]] : ["Medals", countMedals(records)]]),
                    ...deedsTable(art, frame, frame.cleared)] };
}

/** @param {Frame} frame @param {number} best @returns {Card} */
function lastMazeCard(frame, best) {
    return { kicker: pageData.name, title: "That was the last maze", interrupts: true,
             notes: "Clear every maze in one run to see the ending.", body: finalScore(frame, best) };
}

/** @param {LevelArt[]} arts @param {Frame} frame @param {MazeRecord[]} records @param {number} best @returns {Card} */
function gameOverCard(arts, frame, records, best) {
    const art = arts[frame.level];
    const { cleared, total, result } = frame;
    const { title, figure } = goalWords(frame);
    const catcher = art.level.ghosts[frame.catcher];
    const verdict = { ...catcher ?? { sprite: frame.lifeSprite }, title: catcher ? `${catcher.title} caught you` : "Time ran out", text: `${title}: ${figure}` };
    const trail = cleared.slice(-12).map(({ round }) => (round - 1) % arts.length).map(index =>
        newElement("div", thumbnailOf(arts[index]), newElement("div.medals", ...medalPictures(arts[index].level, records[index].medals))));
    return { kicker: pageData.name, title: frame.hasMissedPoints ? "Too few points" : "Game over", interrupts: true,
             hint: frame.canContinue ? "Go on with all your lives, from 0 points." : "Send the replay back, and the author can watch your game.",
             body: [...finalScore(frame, best), ...lessonList(art, [verdict]),
                    factTiles([countFact(cleared.length, "Maze cleared", "Mazes cleared"), countFact(total.ghosts + result.ghosts, "Ghost", "Ghosts"),
                               ["Time", formatTime(total.ticks + result.ticks)]]),
                    ...deedsTable(art, frame, [...cleared, result]), newElement("div.trail", ...trail)] };
}

/** Drawn once it comes into sight, in a task of its own: 99 at once would take seconds. @param {LevelArt} art */
function thumbnailOf(art) {
    const { width, height, colors } = art.level;
    const size = Math.ceil(thumbnailPixels / Math.max(width, height));
    const pen = newPen(width * size, height * size);
    const draw = () => art.cells.forEach((tile, cell) => pen.drawImage(art.tile(tile, size), cell % width * size, Math.floor(cell / width) * size));
    new IntersectionObserver((changes, watcher) => {
        if (changes.some(change => change.isIntersecting)) {
            watcher.disconnect();
            setTimeout(draw);
        }
    }).observe(pen.canvas);
    pen.canvas.style.background = colors.background;
    return pen.canvas;
}

/** @param {LevelArt[]} arts @param {MazeRecord[]} records @param {(round: number) => void} pick @returns {Card} */
function mapCard(arts, records, pick) {
    const mazes = arts.map((art, index) => {
        const { medals, best } = records[index];
        const name = newElement("bdi", art.level.name);
        const button = newElement("button", thumbnailOf(art), newElement("span", `${index + 1}. `, name),
            newElement("div.medals", ...medalPictures(art.level, medals)),
            newElement("small", best === null ? "–" : formatMark(art.level, best)));
        return Object.assign(button, { onclick: () => pick(index + 1) });
    });
    return { kicker: `${countMedals(records)} medals`, title: "Choose a maze", body: [newElement("div.mazes", ...mazes)] };
}
