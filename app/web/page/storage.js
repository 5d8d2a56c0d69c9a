// What the browser keeps between visits. Where it forbids storage or is full, all lasts as long as the page is open.
// Later pages must read these entries: docs/formats.md lists them.

/** @typedef {{round: number, score: number, run: string}} KeptRun */

/** @param {string} key */
function recall(key) {
    try {
        return localStorage.getItem(`mazewright.${key}`);
    } catch {
        return null;
    }
}

/** Gives 0 for none. @param {string} key */
function recallNumber(key) {
    const number = Number(recall(key));
    return Number.isSafeInteger(number) && number > 0 ? number : 0;
}

/** Gives whether the browser took it. @param {string} key @param {string | number | null} value Null removes the entry. */
function remember(key, value) {
    try {
        if (value === null)
            localStorage.removeItem(`mazewright.${key}`);
        else
            localStorage.setItem(`mazewright.${key}`, String(value));
        return true;
    } catch {
        return false;
    }
}

/** Another tab may have done better meanwhile. Each number of fish has its own. @param {number} score @param {number} players */
function syncBest(score, players) {
    const key = players > 1 ? `together.${pageData.id}.${players}` : `best.${pageData.id}`;
    const best = Math.max(score, recallNumber(key));
    if (best > 0)
        remember(key, best);
    return best;
}

/** Gives the engine and the browser each the better of their records. They belong to the maze, in any page. @param {Engine} engine */
function syncRecords(engine) {
    return pageData.levels.map(({ id, tableRound, isJudgedByScore }, index) => {
        const [medalsKey, markKey] = [`medals.${id}`, `${isJudgedByScore ? "points" : "time"}.${id}.${tableRound}`];
        const record = engine.improveRecord(index, recallNumber(medalsKey), recallNumber(markKey));
        if (record.medals > 0)
            remember(medalsKey, record.medals);
        if (record.best !== null)
            remember(markKey, record.best);
        return record;
    });
}

/** @returns {KeptRun | null} */
function recallRun() {
    const parts = recall(`run.${pageData.id}`)?.match(/^(\d+) (\d+) (.*)$/s);
    return parts ? { round: Number(parts[1]), score: Number(parts[2]), run: parts[3] } : null;
}

/** @param {KeptRun | null} kept */
function rememberRun(kept) {
    return remember(`run.${pageData.id}`, kept && `${kept.round} ${kept.score} ${kept.run}`);
}

/** The games of this tab, which outlast a reload. @param {RecordedGame[]} [games] Replaces them. @returns {RecordedGame[]} */
function syncVisit(games) {
    const key = `mazewright.visit.${pageData.id}`;
    try {
        if (games)
            sessionStorage.setItem(key, JSON.stringify(games));
        return games ?? [...JSON.parse(sessionStorage.getItem(key) ?? "[]")];
    } catch {
        return games ?? [];
    }
}

/** Gives whether the system's share sheet took the file. If not, it is downloaded. @param {File} file */
async function shareOrDownload(file) {
    // Some browsers say that they can, and then refuse this kind of file.
    const isShared = navigator.canShare?.({ files: [file] }) && await navigator.share({ files: [file], title: pageData.name })
        .then(() => true, error => error.name === "AbortError");
    if (!isShared)
        Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
    return isShared;
}
