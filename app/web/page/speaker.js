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
        /** @type {Map<string, AudioBuffer>} */
        this.clips = new Map();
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

    /** @param {"effectClip" | "musicLoop"} kind @param {number} number */
    clip(kind, number) {
        let clip = this.clips.get(kind + number);
        if (!clip) {
            const { calls } = this.engine;
            const address = calls[kind](number);
            clip = new AudioBuffer({ length: calls.clipLength(), sampleRate: synthesizerRate });
            clip.getChannelData(0).set(new Float32Array(calls.memory.buffer, address, clip.length));
            this.clips.set(kind + number, clip);
        }
        return clip;
    }

    /** @param {number} sound */
    play(sound) {
        const output = this.openOutput();
        if (!output)
            return;
        const source = new AudioBufferSourceNode(output.context, { buffer: this.clip("effectClip", sound) });
        source.connect(output.input);
        source.start();
    }

    /** Layers join where the music has got to. After a silence, it starts from its first bar. @param {number[]} wanted */
    setMusic(wanted) {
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
        const joining = wanted.filter(layer => !this.layers.has(layer)).map(layer => ({ layer, buffer: this.clip("musicLoop", layer) }));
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
