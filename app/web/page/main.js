// Plays the engine's Run, shows the card that it says is due, and gives the cards' buttons their work.

/** @typedef {"title" | "together" | "map" | "question" | "playing" | "paused" | DueCard} PageScreen */

/** A card that interrupts play takes nothing for this long, and no steering until that has rested as long. */
const guardMilliseconds = 800;

function freshSeed() {
    return crypto.getRandomValues(new Uint32Array(1))[0];
}

class Player {
    /** @param {Engine} engine @param {LevelArt[]} arts */
    constructor(engine, arts) {
        this.engine = engine;
        this.arts = arts;
        this.speaker = new Speaker(engine);
        /** @type {PageScreen} */
        this.screen = "title";
        /** @type {Card | null} */
        this.card = null;
        this.view = new MazeView();
        this.records = syncRecords(engine);
        /** The best score of each number of fish. @type {Record<number, number>} */
        this.bests = {};
        /** Until then, the engine's run is only the picture behind the first card. */
        this.hasStarted = false;
        /** Every game since the page was opened: each start, continue and retry is one. */
        this.visit = syncVisit();
        this.isKept = true;
        /** @type {Action} */
        this.sendAction = ["Send replay", () => void this.sendReplay()];
        this.guardedUntil = this.steeredUntil = 0;
        /** @type {number | null} */
        this.lastTime = null;
        engine.calls.setRacing(Number(recall("racing") !== "0"));
        this.frame = engine.frame();
        this.bestBefore = this.keepBest();
        this.setMuted(recall("muted") === "1");
        this.showTitle();
    }

    /** @param {PageScreen} screen @param {Card | null} card */
    show(screen, card) {
        document.body.dataset.screen = this.screen = screen;
        this.card = card;
        this.lastTime = null;
        this.engine.calls.releaseAll();
        this.guardedUntil = this.steeredUntil = card?.interrupts ? performance.now() + guardMilliseconds : 0;
        element("card").classList.toggle("guarded", this.isGuarded());
        showCard(card);
        this.draw();
    }

    showTitle() {
        const kept = recallRun();
        /** @type {Action[]} */
        const actions = [[kept ? "New game" : "Play", () => this.askToStart(1, () => this.showTitle())],
                         ...this.mapAction(() => this.showTitle()), this.teamAction(() => this.showTitle())];
        if (kept) {
            const label = isSingleLevel ? `Continue with ${kept.score.toLocaleString()} points` : `Continue in maze ${kept.round}`;
            actions.unshift([label, () => this.resume(kept)]);
        }
        this.show("title", { ...titleCard(this.arts[0], this.records, this.keepBest()), actions });
    }

    /** Shows the card that is due, or else plays. */
    goOn() {
        const frame = this.frame = this.engine.frame();
        this.keep();
        this.speaker.wake();
        if (frame.card === null)
            return this.show("playing", null);
        this.speaker.play(pageData.cardSounds[frame.card === "tally" && frame.medalsWon > 0 ? "medal" : frame.card]);
        this.show(frame.card, this.dueCard(frame.card));
    }

    /** @param {DueCard} due @returns {Card} */
    dueCard(due) {
        const { frame, records, bestBefore } = this;
        const art = this.arts[frame.level];
        const pass = () => {
            this.engine.calls.passCard();
            this.goOn();
        };
        const back = () => this.goOn();
        /** @type {Action[]} */
        const anew = [[frame.canContinue && frame.over ? "Start again" : "Play again", () => this.askToStart(frame.firstRound, back)],
                      ...this.mapAction(back), this.teamAction(back), this.sendAction];
        switch (due) {
        case "maze":
            return { ...mazeCard(art, frame, records[frame.level]), actions: [["Play", pass]] };
        case "tally": {
            /** Where there is no R key. @type {Action[]} */
            const again = frame.isOnFirstMaze && isTouched() ? [["Try again", () => this.retry()]] : [];
            return { ...tallyCard(art, frame, records[frame.level]), actions: [["Go on", pass], ...again, this.sendAction] };
        }
        case "ending":
            return { ...endingCard(this.arts, frame, records, bestBefore), actions: [...anew, ["Keep going", pass]] };
        case "lastMaze":
            return { ...lastMazeCard(frame, bestBefore), actions: [["Keep going", pass], ...anew] };
        case "gameOver":
            if (frame.canContinue)
                anew.unshift(["Continue from this maze", () => this.carryOn(false)]);
            return { ...gameOverCard(this.arts, frame, records, bestBefore), actions: anew };
        }
    }

    pause() {
        if (this.screen !== "playing")
            return;
        this.keep();
        this.showPause();
    }

    showPause() {
        const { frame } = this;
        const back = () => this.showPause();
        /** @type {Action[]} */
        const actions = [["Resume", () => this.unpause()], ["Retry this maze", () => this.retry()]];
        // On the first maze, a retry is a new start.
        if (!frame.isOnFirstMaze)
            actions.push(["Start again", () => this.askToStart(frame.firstRound, back)]);
        actions.push(...this.mapAction(back), this.sendAction);
        if (isTogether(frame))
            actions.push(this.teamAction(back));
        if (frame.toBeat !== null)
            actions.push([frame.gap === null ? `Race the ${this.arts[frame.level].level.pacer}` : "Stop racing", () => this.toggleRacing()]);
        const hint = this.isKept ? "" : "This browser keeps nothing, so closing the tab ends the run.";
        this.show("paused", { ...pauseCard(this.arts[frame.level], frame), actions, hint, back: () => this.unpause() });
    }

    unpause() {
        this.engine.calls.countIn();
        this.goOn();
    }

    /** @param {() => void} back @returns {Action[]} */
    mapAction(back) {
        const showMap = () => this.show("map", {
            ...mapCard(this.arts, this.records, round => this.askToStart(round, showMap)), actions: [["Back", back]], back });
        return isSingleLevel ? [] : [["Choose a maze", showMap]];
    }

    /** @param {() => void} back @returns {Action} */
    teamAction(back) {
        return [isTogether(this.frame) ? "Change players" : "Play together", () => this.showTeams(back)];
    }

    /** @param {() => void} back */
    showTeams(back) {
        /** @param {string} label @param {Team} team @returns {Action} */
        const choice = (label, team) => [label, () => this.askToStart(1, () => this.showTeams(back), team)];
        const people = ["Two players", "Three players", "Four players"].slice(0, 1 + connectedGamepads().length);
        this.show("together", { ...togetherCard(this.arts[this.frame.level], this.frame), back, actions: [
            ...people.map((label, more) => choice(label, [2 + more, -1])),
            ...["a novice", "a regular", "an expert"].map((skill, bot) => choice(`With ${skill} bot`, [2, bot])),
            choice("Alone", [1, -1]), ["Back", back]] });
    }

    /** @param {() => void} replaceRun @param {boolean} skipsCard */
    begin(replaceRun, skipsCard) {
        this.keepBest();
        this.noteGame();
        this.hasStarted = true;
        replaceRun();
        this.frame = this.engine.frame();
        this.bestBefore = this.keepBest();
        if (skipsCard)
            this.engine.calls.passCard();
        this.goOn();
    }

    /** @param {number} round @param {boolean} skipsCard */
    start(round, skipsCard, team = this.frame.team) {
        this.begin(() => this.engine.calls.start(round, freshSeed(), ...team), skipsCard);
    }

    /** @param {boolean} skipsCard */
    carryOn(skipsCard) {
        this.begin(() => this.engine.calls.carryOn(freshSeed()), skipsCard);
    }

    /** @param {KeptRun} kept */
    resume(kept) {
        const back = () => this.showTitle();
        if (this.engine.resume(kept.run))
            this.begin(() => this.engine.calls.countIn(), false);
        else
            this.show("question", { title: "This run cannot go on", back, actions: [["Back", back]],
                                    notes: "What the browser kept of it is damaged, or is from a newer page. Your medals and best score are safe." });
    }

    /** The run that a new one would end, unless nothing would be lost with it. */
    runAtStake() {
        const { frame } = this;
        if (!this.hasStarted)
            return recallRun();
        return frame.card === "ending" || (frame.isOnFirstMaze && (frame.over || frame.score === 0)) ? null : frame;
    }

    /** @param {number} round @param {() => void} back */
    askToStart(round, back, team = this.frame.team) {
        // A level that is alone has had its say on the first card.
        const start = () => this.start(round, isSingleLevel, team);
        const run = this.runAtStake();
        if (!run)
            return start();
        this.show("question", { title: "End this run?", back, actions: [["Keep it", back], ["End it and start", start]],
                                notes: `It is in maze ${run.round}, with ${run.score.toLocaleString()} points. Your medals and best score stay.` });
    }

    retry() {
        const isFirst = this.frame.isOnFirstMaze;
        const again = () => isFirst ? this.start(this.frame.firstRound, true) : this.carryOn(true);
        // With several hands on one keyboard, the key is easily hit by mistake.
        if (isFirst && !(isTogether(this.frame) && this.screen === "playing"))
            return again();
        this.keep();
        const back = () => this.unpause();
        const notes = "You start it again with all your lives, from 0 points." + (isFirst ? "" : " It counts as a continue.");
        this.show("question", { title: "Retry this maze?", back, actions: [["Play on", back], ["Retry", again]], notes });
    }

    restart() {
        const isInPlay = this.screen === "playing" || this.screen === "paused";
        if (isInPlay || (this.screen === this.frame.card && this.frame.isOnFirstMaze))
            this.retry();
        else
            this.proceed();
    }

    /** Gives the best score of as many fish as are playing. */
    keepBest() {
        const { score, team: [players] } = this.frame;
        return this.bests[players] = syncBest(Math.max(this.bests[players] ?? 0, score), players);
    }

    keep() {
        const { engine, frame: { round, score } } = this;
        const run = engine.keptRun();
        this.keepBest();
        this.noteGame();
        this.records = syncRecords(engine);
        this.isKept = rememberRun(run ? { round, score, run } : null);
    }

    noteGame() {
        if (!this.hasStarted)
            return;
        // A body begins with the game's seed and first round, so this finds the same game as it was last noted.
        const game = this.engine.game();
        this.visit = syncVisit([...this.visit.filter(({ body }) => !body.startsWith(game.body.slice(0, 16))), game]);
    }

    isGuarded() {
        return performance.now() < this.guardedUntil;
    }

    /** Any key or tap leaves a card that only waits. */
    proceed() {
        if (this.card?.waits && !this.isGuarded())
            this.card.actions?.[0][1]();
    }

    /** Enter or a gamepad's button presses the card's chosen button. */
    choose() {
        if (!this.isGuarded())
            (document.activeElement?.closest("button") ?? cardButtons().at(0))?.click();
    }

    /** Also goes back from a question or the map. */
    togglePause() {
        if (this.screen === "playing")
            this.pause();
        else if (this.card?.back)
            this.card.back();
        else
            this.proceed();
    }

    /** @param {number} control @param {Direction} direction */
    press(control, direction) {
        if (performance.now() < this.steeredUntil)
            this.steeredUntil = performance.now() + guardMilliseconds;
        else if (this.card && control !== swipeControl)
            this.steerCard(direction);
        // The key that starts a maze steers in it too.
        if (this.screen === "playing")
            this.engine.calls.press(control, direction, seatOfControl(control, this.frame.team));
    }

    /** @param {Direction} direction */
    steerCard(direction) {
        if ((direction === upward || direction === downward) && this.screen !== "map" && scrollCard(direction === upward ? -1 : 1))
            return;
        // On a tally, and where Play is the only other button, steering still goes on, and only Down leads to the rest.
        const buttons = cardButtons();
        const isBrief = this.screen === "tally" || (this.screen === "title" && buttons.length === 2);
        const starts = isBrief && !buttons.slice(1).some(button => button === document.activeElement) && direction !== downward;
        if (buttons.length > 1 && !starts)
            moveCardFocus(direction);
        else
            this.proceed();
    }

    /** @param {boolean} muted */
    setMuted(muted) {
        this.speaker.muted = muted;
        element("mute").setAttribute("aria-pressed", String(muted));
    }

    toggleMute() {
        this.setMuted(!this.speaker.muted);
        remember("muted", Number(this.speaker.muted));
    }

    toggleRacing() {
        const isRacing = Number(this.frame.gap === null);
        this.engine.calls.setRacing(isRacing);
        this.frame = this.engine.frame();
        remember("racing", isRacing);
        this.showPause();
        cardButtons().at(-1)?.focus();
    }

    async sendReplay() {
        this.noteGame();
        const name = `${pageData.fileName}.mwreplay`;
        if (!await shareOrDownload(new File([await this.engine.replay(this.visit, pageData)], name, { type: "application/octet-stream" })))
            setText("card-hint", `Saved as ${name}, with all your tries. Send that file to the author.`);
    }

    /** @param {number} time In milliseconds. */
    advance(time) {
        if (this.screen !== "playing")
            return void element("card").classList.toggle("guarded", this.isGuarded());
        this.engine.calls.advance(Math.max(time - (this.lastTime ?? time), 0));
        this.lastTime = time;
        this.frame = this.engine.frame();
        for (const sound of this.frame.sounds)
            this.speaker.play(sound);
        if (this.frame.card)
            this.goOn();
        else
            this.draw();
    }

    draw() {
        const { frame } = this;
        const art = this.arts[frame.level];
        if (this.view.art !== art)
            showLevel(art);
        this.view.draw(art, frame, this.engine.cells(art.level));
        this.speaker.setMusic(art.level.music, this.screen === "playing" && frame.count === 0 ? frame.music : []);
        showStats(frame, art, this.bests[frame.team[0]]);
        showBanner(this.screen === "playing" ? bannerOf(frame) : "", this.view.isInUpperHalf(frame));
    }

    run() {
        listenToKeys(this);
        listenToSwipes(this);
        element("pause").onclick = () => this.pause();
        element("mute").onclick = () => this.toggleMute();
        element("card-more").onclick = () => scrollCard(1);
        element("card-text").onscroll = showMoreSign;
        // A click on these leaves the focus where it is, or Enter would press them again.
        for (const id of ["tools", "card-more"])
            element(id).onmousedown = event => event.preventDefault();
        for (const leaving of ["blur", "pagehide"])
            addEventListener(leaving, () => this.pause());
        addEventListener("gamepadconnected", () => this.screen === "together" && this.card?.back && this.showTeams(this.card.back));
        document.addEventListener("visibilitychange", () => document.hidden && this.pause());
        watchRoom(element("room"), this.engine, () => {
            this.frame = this.engine.frame();
            this.draw();
            showMoreSign();
        });
        const pollGamepads = gamepadPoller(this);
        /** @param {number} time */
        const onFrame = time => {
            requestAnimationFrame(onFrame);
            pollGamepads();
            this.advance(time);
        };
        requestAnimationFrame(onFrame);
    }
}

async function openPage() {
    /** @type {Player | null} */
    let player = null;
    const loading = Engine.load();
    window.mazewright = {
        simulate: async (options = {}) => (await loading).simulate(options),
        state: () => player && structuredClone(player.frame),
    };
    if (pageData.typeface)
        document.fonts.add(new FontFace("Display", await unpack(pageData.typeface), { weight: "700" }));
    player = new Player(...await Promise.all([loading, LevelArt.loadAll()]));
    player.run();
}

openPage().catch(error => {
    document.body.dataset.screen = "failed";
    showCard({ kicker: pageData.name, title: "This page cannot play",
               notes: "It needs a current browser, and the whole file as it was sent.", hint: String(error) });
});
