// The game itself: Mazewright's engine as a WebAssembly module, and the bytes that go in and out of it.

/** @typedef {{head: string, body: string, isRefilled: boolean}} RecordedGame The parts of a replay, in base64. */

const mostReplayBytes = 1_000_000;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Uint8Array} bytes */
function base64Of(bytes) {
    return btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(""));
}

/** @param {string} base64 */
function bytesOf(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; ++index)
        bytes[index] = text.charCodeAt(index);
    return bytes;
}

/** @param {BlobPart[]} parts @param {GenericTransformStream} [through] */
async function joinBytes(parts, through) {
    const stream = new Blob(parts).stream();
    return new Uint8Array(await new Response(through ? stream.pipeThrough(through) : stream).arrayBuffer());
}

/** @param {Packed} packed */
function unpack(packed) {
    return joinBytes([bytesOf(packed)], new DecompressionStream("deflate"));
}

/** @param {number} value */
function bigEndian(value) {
    const bytes = new ArrayBuffer(4);
    new DataView(bytes).setUint32(0, value);
    return bytes;
}

class Engine {
    static async load() {
        const [code, campaign] = await Promise.all([unpack(pageData.module), unpack(pageData.campaign)]);
        // The C library imports calls for files, which the game never makes.
        const system = new Proxy({}, { get: () => () => 0 });
        const { instance } = await WebAssembly.instantiate(code, { wasi_snapshot_preview1: system });
        const engine = new Engine(/** @type {PlayerExports & WebAssembly.Exports} */ (instance.exports));
        engine.calls._initialize();
        if (!engine.calls.load(engine.put(campaign)))
            throw new Error("The maze in this page is damaged.");
        return engine;
    }

    /** @param {PlayerExports} calls */
    constructor(calls) {
        this.calls = calls;
    }

    /** Good until the next call, which may move the memory. @param {Address} address @param {number} [size] */
    bytesAt(address, size) {
        return new Uint8Array(this.calls.memory.buffer, address, size);
    }

    /** Fills the module's input, and gives its size. @param {Uint8Array} bytes */
    put(bytes) {
        this.bytesAt(this.calls.buffer(bytes.length)).set(bytes);
        return bytes.length;
    }

    /** @param {Address} address */
    textAt(address) {
        const bytes = this.bytesAt(address);
        return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
    }

    /** @param {Address} address */
    jsonAt(address) {
        return JSON.parse(this.textAt(address));
    }

    /** @returns {Frame} */
    frame() {
        return this.jsonAt(this.calls.frame(Number(reducedMotion.matches)));
    }

    /** @param {number} level @param {MedalBits} medals @param {Mark} best @returns {MazeRecord} */
    improveRecord(level, medals, best) {
        return this.jsonAt(this.calls.improveRecord(level, medals, best));
    }

    keptRun() {
        return this.textAt(this.calls.keptRun());
    }

    /** @param {string} keptRun */
    resume(keptRun) {
        return this.calls.resume(this.put(new TextEncoder().encode(keptRun))) === 1;
    }

    /** @param {LevelData} level */
    cells(level) {
        return this.bytesAt(this.calls.cells(), level.width * level.height);
    }

    /** @param {SimulateOptions} options @returns {object} */
    simulate({ round = 1, seed = 1, ticks = 36000, inputs = "" }) {
        const request = new TextEncoder().encode(`${round} ${seed} ${ticks}\n${inputs}`);
        const state = this.jsonAt(this.calls.simulate(this.put(request)));
        if (state.error)
            throw new Error(state.error);
        return state;
    }

    /** The game since the last start or continue. @returns {RecordedGame} */
    game() {
        const head = base64Of(this.bytesAt(this.calls.replayHead(), 12));
        const address = this.calls.replayBody();
        const body = base64Of(this.bytesAt(address + 4, new DataView(this.calls.memory.buffer).getUint32(address, true)));
        return { head, body, isRefilled: this.calls.isRefilled() === 1 };
    }

    /**
     * A .mwreplay file of the last game. The others ride along behind it, as far as the file has room.
     * @param {RecordedGame[]} games @param {PageData} data
     */
    async replay(games, { replayCampaign, refilledCampaign = replayCampaign }) {
        /** @param {BlobPart[]} parts */
        const withChecksum = async parts => {
            const checked = await joinBytes(parts);
            return joinBytes([checked, bigEndian(this.calls.crc32(this.put(checked)))]);
        };
        /** @param {RecordedGame} game @param {RecordedGame | undefined} next Its campaign need not be written again. */
        const partsOf = async ({ head, body, isRefilled }, next) => {
            const campaign = isRefilled === next?.isRefilled ? "" : await unpack(isRefilled ? refilledCampaign : replayCampaign);
            const plain = await joinBytes([bytesOf(body), campaign]);
            return [bytesOf(head), bigEndian(plain.length), await joinBytes([plain], new CompressionStream("deflate"))];
        };
        const last = await joinBytes(await partsOf(games[games.length - 1], undefined));
        /** @type {BlobPart[]} */
        const earlier = [];
        for (let index = games.length - 2, size = last.length; index >= 0; --index) {
            const file = await withChecksum(await partsOf(games[index], games[index + 1]));
            if ((size += file.length + 12) > mostReplayBytes)
                break;
            earlier.unshift(file, bigEndian(file.length), "MWREPLAY");
        }
        return withChecksum([last, ...earlier]);
    }
}
