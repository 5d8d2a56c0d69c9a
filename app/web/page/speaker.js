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
        /** @type {{sound: number, stop: () => void} | null} */
        this.loop = null;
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

    /** Gives a function that fades the sound out. @param {number} sound @param {AudioBufferSourceOptions} options */
    play(sound, options) {
        const clip = this.clips.get(sound);
        // A context that is not running would save its sounds up, and play them all at once.
        if (this.muted || !clip || this.output?.context.state !== "running")
            return null;
        const { context, input } = this.output;
        const volume = new GainNode(context);
        volume.connect(input);
        const started = clip.then(buffer => {
            const source = new AudioBufferSourceNode(context, { ...options, buffer });
            source.connect(volume);
            source.onended = () => volume.disconnect();
            source.start();
            return source;
        });
        return () => {
            volume.gain.setTargetAtTime(0, context.currentTime, 0.01);
            void started.then(source => source.stop(context.currentTime + 0.1));
        };
    }

    /** @param {number | null} sound */
    setLoop(sound) {
        const wanted = this.muted ? null : sound;
        if (wanted === (this.loop?.sound ?? null))
            return;
        this.loop?.stop();
        const stop = wanted === null ? null : this.play(wanted, { loop: true });
        this.loop = wanted !== null && stop ? { sound: wanted, stop } : null;
    }

    /** @param {Frame} frame */
    playFrame(frame) {
        for (const [sound, playbackRate] of frame.sounds)
            this.play(sound, { playbackRate });
        this.setLoop(frame.loop);
    }
}
