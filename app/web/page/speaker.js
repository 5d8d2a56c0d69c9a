// Plays the effects and music that the engine synthesizes, each when it is first needed.

const synthesizerRate = 44100;
/** Of the effects' volume, as the window has it at first. */
const musicVolume = 0.7;
/** How quickly a layer of the music comes and goes, in seconds. A jump would click. */
const layerFadeTime = 0.008;

class Speaker {
    /** @param {Engine} engine */
    constructor(engine) {
        this.engine = engine;
        this.muted = false;
        /** @type {{context: AudioContext, input: AudioNode} | null} */
        this.output = null;
        /** @type {Map<number, AudioBuffer>} */
        this.clips = new Map();
        /** The maze's arrangement, and the loops made of it so far. @type {MusicPart[]} */
        this.parts = [];
        /** @type {AudioBuffer[]} */
        this.loops = [];
        /** The layers that sound now. @type {Map<number, {source: AudioBufferSourceNode, gain: AudioParam}>} */
        this.layers = new Map();
        /** When the music's first bar began, by the context's clock. */
        this.musicStart = 0;
    }

    /** Browsers allow sound only from a key or a tap on. */
    wake() {
        if (!this.output) {
            const context = new AudioContext();
            // Sounds that overlap would clip.
            const input = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20 });
            input.connect(context.destination);
            this.output = { context, input };
        }
        void this.output.context.resume();
    }

    /** A context that may not run yet would save its sounds up, and play them all at once. */
    openOutput() {
        return this.muted || navigator.userActivation?.hasBeenActive === false ? null : this.output;
    }

    /** Good until the engine's next call. @param {Address} address */
    samplesAt(address) {
        const { calls } = this.engine;
        return new Float32Array(calls.memory.buffer, address, calls.clipLength());
    }

    /** @param {number} sound */
    clip(sound) {
        let clip = this.clips.get(sound);
        if (!clip) {
            const samples = this.samplesAt(this.engine.calls.effectClip(sound));
            clip = new AudioBuffer({ length: samples.length, sampleRate: synthesizerRate });
            clip.getChannelData(0).set(samples);
            this.clips.set(sound, clip);
        }
        return clip;
    }

    /** @param {MusicPart} part */
    loopOf({ instrument, length, phrases }) {
        const { calls } = this.engine;
        const loop = new AudioBuffer({ length: length * phrases.length, sampleRate: synthesizerRate });
        for (const phrase of new Set(phrases)) {
            const notes = calls.buffer(this.engine.put(new TextEncoder().encode(`${phrase}\0`)));
            const samples = this.samplesAt(calls.phraseClip(notes, length, ...instrument));
            for (const [index, played] of phrases.entries())
                if (played === phrase)
                    loop.getChannelData(0).set(samples, index * length);
        }
        return loop;
    }

    /** @param {number} sound */
    play(sound) {
        const output = this.openOutput();
        if (!output)
            return;
        const source = new AudioBufferSourceNode(output.context, { buffer: this.clip(sound) });
        source.connect(output.input);
        source.start();
    }

    /**
     * Layers join where the music has got to. After a silence, it starts from its first bar.
     * @param {MusicPart[]} parts @param {number[]} wanted
     */
    setMusic(parts, wanted) {
        if (parts !== this.parts) {
            this.setMusic(this.parts, []);
            this.parts = parts;
            this.loops = [];
        }
        const output = this.openOutput();
        const now = this.output?.context.currentTime ?? 0;
        const wasSilent = this.layers.size === 0;
        for (const [layer, { source, gain }] of this.layers)
            if (!output || !wanted.includes(layer)) {
                gain.setTargetAtTime(0, now, layerFadeTime);
                source.stop(now + 10 * layerFadeTime);
                this.layers.delete(layer);
            }
        if (!output)
            return;
        // Synthesizing takes time, so every loop is ready before the clock is read for any.
        const joining = wanted.filter(layer => !this.layers.has(layer))
            .map(layer => ({ layer, buffer: this.loops[layer] ??= this.loopOf(parts[layer]) }));
        const start = output.context.currentTime + 2 * layerFadeTime;
        if (wasSilent)
            this.musicStart = start;
        for (const { layer, buffer } of joining) {
            const source = new AudioBufferSourceNode(output.context, { buffer, loop: true });
            const volume = new GainNode(output.context, { gain: 0 });
            source.connect(volume).connect(output.input);
            volume.gain.setTargetAtTime(musicVolume, start, layerFadeTime);
            source.start(start, (start - this.musicStart) % buffer.duration);
            this.layers.set(layer, { source, gain: volume.gain });
        }
    }
}
