// Runs the game at its own speed whatever the screen's, and leads from card to card.

/** @typedef {"title" | "level" | "playing" | "paused" | "ending"} PageScreen */

/** After a longer stall the game slows down, as in the window. */
const mostTicksPerFrame = 6;
/** How long the last maze is celebrated before the ending's card. */
const victoryTicks = 90;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Gives 0 where the browser forbids storage. @param {string} key */
function recall(key) {
    try {
        return Number(localStorage.getItem(`mazewright.${key}`)) || 0;
    } catch {
        return 0;
    }
}

/** @param {string} key @param {number} value */
function remember(key, value) {
    try {
        localStorage.setItem(`mazewright.${key}`, String(value));
    } catch {
        // Then it lasts as long as the page is open.
    }
}

/** @implements {Commands} */
class Player {
    /** @param {Engine} engine @param {LevelArt[]} arts */
    constructor(engine, arts) {
        this.engine = engine;
        this.arts = arts;
        this.speaker = new Speaker(pageData.sounds);
        /** @type {PageScreen} */
        this.screen = "title";
        this.view = new MazeView(element("maze"), element("map"));
        this.best = recall(`best.${pageData.id}`);
        this.bestBefore = this.best;
        /** Time that has passed and not been played, in ticks. */
        this.owed = 0;
        /** @type {number | null} */
        this.lastTime = null;
        this.ticksSinceWin = 0;
        this.playsOn = false;
        this.frame = this.newGame();
        this.setMuted(recall("muted") === 1);
        this.show("title", { ...titleCard(this.best), actions: [["Play", () => this.proceed()]] });
    }

    newGame() {
        this.engine.calls.start(1, crypto.getRandomValues(new Uint32Array(1))[0], 0);
        this.bestBefore = this.best;
        this.owed = this.ticksSinceWin = 0;
        this.playsOn = false;
        return this.engine.frame(0, reducedMotion.matches);
    }

    /** @param {PageScreen} screen @param {Card | null} card */
    show(screen, card) {
        document.body.dataset.screen = this.screen = screen;
        this.lastTime = null;
        this.engine.calls.releaseAll();
        this.keepBest();
        showCard(card);
        this.draw();
    }

    play() {
        this.speaker.wake();
        this.show("playing", null);
    }

    showLevelCard() {
        void this.speaker.play(pageData.cardSounds.level);
        this.show("level", { ...levelCard(this.frame.level), actions: [["Play", () => this.play()]] });
    }

    /** @returns {Action} */
    saveAction() {
        return ["Save replay", () => void this.saveReplay()];
    }

    showEnding() {
        void this.speaker.play(this.frame.over ? pageData.cardSounds.gameOver : pageData.cardSounds.victory);
        /** @type {Action[]} */
        const actions = [["Play again", () => this.restart()], this.saveAction()];
        if (!this.frame.over)
            actions.push(["Keep going", () => { this.playsOn = true; this.play(); }]);
        this.show("ending", { ...endingCard(this.frame, this.bestBefore), actions });
    }

    restart() {
        this.frame = this.newGame();
        this.play();
    }

    pause() {
        if (this.screen === "playing")
            this.show("paused", { kicker: pageData.levels[this.frame.level].name, title: "Paused", actions: [
                ["Resume", () => this.play()], this.saveAction(), ["Start again", () => this.restart()]] });
    }

    proceed() {
        this.speaker.wake();
        if (this.screen === "title" && pageData.levels.length > 1)
            this.showLevelCard();
        else if (this.screen === "title" || this.screen === "level")
            this.play();
    }

    choose() {
        const buttons = cardButtons();
        (buttons.find(button => button === document.activeElement) ?? buttons.at(0))?.click();
    }

    togglePause() {
        if (this.screen === "playing")
            this.pause();
        else if (this.screen === "paused")
            this.play();
        else
            this.proceed();
    }

    /** @param {number} control @param {Direction} direction */
    press(control, direction) {
        if (this.screen === "playing")
            this.engine.calls.press(control, direction);
        else
            moveCardFocus(direction < 2 ? -1 : 1);
    }

    /** @param {number} control */
    release(control) {
        this.engine.calls.release(control);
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

    keepBest() {
        // Another tab may have done better meanwhile.
        this.best = Math.max(this.best, this.frame.score, recall(`best.${pageData.id}`));
        if (this.best > 0)
            remember(`best.${pageData.id}`, this.best);
    }

    async saveReplay() {
        const href = URL.createObjectURL(await this.engine.replay(pageData.replayCampaign));
        Object.assign(document.createElement("a"), { href, download: `${pageData.fileName}.mwreplay` }).click();
    }

    /** @param {number} time In milliseconds. */
    advance(time) {
        if (this.screen !== "playing")
            return;
        this.owed += Math.max(time - (this.lastTime ?? time), 0) * ticksPerSecond / 1000;
        this.lastTime = time;
        const ticks = Math.min(Math.floor(this.owed), mostTicksPerFrame);
        this.owed %= 1;
        for (let tick = 0; tick < ticks; ++tick)
            this.engine.calls.tick();
        const { level } = this.frame;
        this.frame = this.engine.frame(this.owed, reducedMotion.matches);
        for (const sound of this.frame.sounds)
            void this.speaker.play(sound);
        this.ticksSinceWin += this.frame.won ? ticks : 0;
        if (this.frame.over || (this.ticksSinceWin >= victoryTicks && !this.playsOn))
            this.showEnding();
        else if (this.frame.level !== level && !this.playsOn)
            this.showLevelCard();
        else
            this.draw();
    }

    draw() {
        const { frame } = this;
        const art = this.arts[frame.level];
        if (this.view.art !== art)
            showLevel(art);
        this.view.draw(art, frame, this.engine.dots(art.level));
        showStats(frame, art, this.best);
        showBanner(this.screen === "playing" ? bannerOf(frame) : "", this.view.isInUpperHalf(frame));
    }

    run() {
        listenToKeys(this);
        listenToSwipes(this);
        element("pause").onclick = () => this.pause();
        element("mute").onclick = () => this.toggleMute();
        addEventListener("blur", () => this.pause());
        document.addEventListener("visibilitychange", () => document.hidden && this.pause());
        watchRoom(element("room"), this.engine, () => {
            this.frame = this.engine.frame(this.owed, reducedMotion.matches);
            this.draw();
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
    const loading = Engine.load(pageData);
    window.mazewright = {
        simulate: async (options = {}) => (await loading).simulate(options),
        state: () => player && structuredClone(player.frame),
    };
    player = new Player(...await Promise.all([loading, LevelArt.loadAll(pageData)]));
    player.run();
}

openPage().catch(error => {
    document.body.dataset.screen = "failed";
    showCard({ kicker: pageData.name, title: "This page cannot play",
               notes: "It needs a current browser, and the whole file as it was sent.", hint: String(error) });
});
