// Plays the baked sounds.

class Speaker {
    /** @param {PageData["sounds"]} waves */
    constructor(waves) {
        this.waves = waves;
        this.muted = false;
        /** @type {{context: AudioContext, input: AudioNode} | null} */
        this.output = null;
        /** @type {Map<number, Promise<AudioBuffer>>} */
        this.clips = new Map();
    }

    /** Browsers allow sound only from a key or a tap on. */
    wake() {
        if (!this.output) {
            const context = new AudioContext();
            // Sounds that overlap would clip.
            const input = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20 });
            input.connect(context.destination);
            this.output = { context, input };
            for (const [sound, wave] of Object.entries(this.waves))
                this.clips.set(Number(sound), context.decodeAudioData(bytesOf(wave).buffer));
        }
        void this.output.context.resume();
    }

    /** @param {number} sound */
    async play(sound) {
        const clip = this.clips.get(sound);
        // A context that may not run yet would save its sounds up, and play them all at once.
        if (this.muted || !clip || !this.output || !navigator.userActivation?.hasBeenActive)
            return;
        const source = new AudioBufferSourceNode(this.output.context, { buffer: await clip });
        source.connect(this.output.input);
        source.start();
    }
}
