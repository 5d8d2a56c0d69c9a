// What the exporter writes, what the module exports, and what the page offers to scripts.

/** Base64 of a zlib stream. */
type Packed = string;
/** A place in the sprite sheet, and how far its corner is from the figure's center. All in the sheet's pixels. */
type SpriteBox = [x: number, y: number, width: number, height: number, dx: number, dy: number];
/** In tiles from the center of the first tile. It may be turned counterclockwise. A negative scale mirrors it. */
type Figure = [spriteKey: string, x: number, y: number, scale: number, turns?: number];
/** Up, left, down, right. */
type Direction = 0 | 1 | 2 | 3;
/** An offset into the module's memory. */
type Address = number;

/** 1 for cleared, 2 for no life lost, and 4 for beating the author. */
type MedalBits = number;
/** What a clear is judged by: ticks, or points in a level that isJudgedByScore. */
type Mark = number;
/** The engine's Card. */
type DueCard = "maze" | "tally" | "ending" | "lastMaze" | "gameOver";

/** Who plays: the number of fish, and the second one's Skill if it is a bot, or else -1. */
type Team = [players: number, bot: number];
/** What the fish of one seat did. */
type Deeds = [dots: number, ghosts: number, rescues: number, falls: number];

/** Something that a player should be told of. Its picture, if any, is a sprite or a tile. */
interface Lesson {
    title: string;
    text: string;
    sprite?: string;
    tile?: number;
}

interface MazeRecord {
    medals: MedalBits;
    best: Mark | null;
}

/** What one layer of the music plays, round and round. */
interface MusicPart {
    instrument: number[];
    /** Of each phrase, in samples. */
    length: number;
    phrases: string[];
}

/** Its pixels are RGBA, and `tile` of them make a tile's side. */
interface Sheet {
    pixels: Packed;
    width: number;
    tile: number;
}

/** Two SVG files. The motes' size is in heights of the page, and their drift in those a second. */
interface Backdrop {
    svg: Packed;
    mote: Packed;
    moteCount: number;
    moteSize: number;
    moteDrift: [x: number, y: number];
}

interface LevelData {
    /** These two name its record in storage. */
    id: string;
    tableRound: number;
    name: string;
    author: string;
    notes: string;
    goal: Lesson;
    /** Their titles are their names. */
    ghosts: Lesson[];
    /** What this maze has that none before it had, and what a run that begins with it must be told. */
    news: Lesson[];
    newsAsFirst: Lesson[];
    isJudgedByScore: boolean;
    authorMark: Mark | null;
    /** As "Bot's time", and "bot". */
    markName: string;
    pacer: string;
    remixOf: string;
    width: number;
    height: number;
    /** By layer. */
    music: MusicPart[];
    /** The variables of page.css. */
    colors: Record<string, string>;
    /** `cells` has one for each kind of ground that cells() gives. */
    mapColors: { cells: string[]; frame: string };
    /** In a level with a lantern, a pixel for each shade, red in its lowest byte. */
    shadeColors: number[];
    tileSheet: number;
    /** A picture's number for each cell, as u16le, without dots. */
    tiles: Packed;
    /** The picture that is drawn over a cell with a dot. */
    dot: number;
    /** Props and signs, with their centers in the sprite sheet's pixels from the maze's corner. */
    ornaments: [box: SpriteBox, x: number, y: number][];
    /** Those that differ from the common ones. */
    sprites: Record<string, SpriteBox>;
}

/** The JSON in the element with the id "data". */
interface PageData {
    name: string;
    author: string;
    notes: string;
    /** Names the best score and the kept run in storage. */
    id: string;
    /** For the replay, without a suffix. */
    fileName: string;
    module: Packed;
    /** From packCampaign(). */
    campaign: Packed;
    /** The campaign's file, as a replay's body holds it. */
    replayCampaign: Packed;
    /** The headings' font file. Absent from a build without it. */
    typeface?: Packed;
    /** The same with the first level's lives in every level, as a continue plays it. Absent if that is no change. */
    refilledCampaign?: Packed;
    levels: LevelData[];
    /** For a newcomer, starting with the player. */
    basics: Lesson[];
    /** The engine's TaskWords, by Task. */
    tasks: { title: string; figure: string; cheer: string }[];
    /** Each is one column of tiles. */
    tileSheets: (Sheet & { backdrop?: Backdrop })[];
    spriteSheet: Sheet;
    sprites: Record<string, SpriteBox>;
    cardSounds: Record<DueCard | "medal", number>;
}

interface RoundResult {
    round: number;
    ticks: number;
    score: number;
    deaths: number;
    ghosts: number;
    fruit: number;
    deeds: Deeds[];
}

/** What the camera shows, in device pixels. */
interface View {
    tile: number;
    size: [width: number, height: number];
    /** How far the view's corner is from the maze's. */
    corner: [left: number, top: number];
    /** Part of the maze is out of sight. */
    follows: boolean;
}

/** What a frame draws and plays. */
interface Picture {
    /** Back to front. */
    figures: Figure[];
    /** Over the figures and the darkness. */
    tags: Figure[];
    /** Under the figures. */
    rival: Figure[];
    rivalOpacity: number;
    /** On the minimap. */
    marks: Figure[];
    view: View;
    player: [x: number, y: number];
    wallsLit: boolean;
    /** The cells' shades lie over everything. */
    isDark: boolean;
    /** Since the last frame. */
    sounds: number[];
    /** The layers that play while the game runs. */
    music: number[];
}

interface Frame extends Picture {
    /** An index into the levels. */
    level: number;
    round: number;
    /** As the simulate command prints it. */
    phase: string;
    score: number;
    lives: number;
    goal: { task: number; done: number; total: number };
    lamps: [spriteKey: string, isOn: boolean][];
    /** The dots' multiplier, in a level with a combo. */
    combo: number | null;
    lifeSprite: string;
    team: Team;
    /** The fish of each seat that Together has. */
    seatSprites: string[];
    ticksLeft: number | null;
    clockWins: boolean;
    hasMissedPoints: boolean;
    /** Counted as the author's time is. */
    roundTicks: number;
    toBeat: Mark | null;
    /** The player's less the author's, or null without a race. */
    gap: Mark | null;
    dotsLeft: number;
    /** No tick is played while one is due. */
    card: DueCard | null;
    /** Of this maze, of those that were cleared, and their sum. */
    result: RoundResult;
    cleared: RoundResult[];
    total: RoundResult;
    /** At game over, the place in the level's ghosts of the one that made the catch, or -1. */
    catcher: number;
    /** What the latest clear added to its maze's record. */
    medalsWon: MedalBits;
    isBest: boolean;
    bestBefore: Mark | null;
    continues: number;
    canContinue: boolean;
    firstRound: number;
    isOnFirstMaze: boolean;
    /** The last maze has been cleared. */
    won: boolean;
    over: boolean;
    /** The countdown's 3, 2 or 1, and otherwise 0. */
    count: number;
}

interface PlayerExports {
    memory: WebAssembly.Memory;
    _initialize(): void;
    /** Room for the input of load, resume, simulate and crc32. */
    buffer(size: number): Address;
    load(size: number): 0 | 1;
    start(round: number, seed: number, ...team: Team): void;
    /** Continue or Retry. */
    carryOn(seed: number): void;
    /** Text that ends in a NUL. It is empty if there is nothing to come back to. */
    keptRun(): Address;
    resume(size: number): 0 | 1;
    /** Adds what the browser has kept, with 0 for no mark. Gives the MazeRecord as JSON that ends in a NUL. */
    improveRecord(level: number, medals: MedalBits, best: Mark): Address;
    setRacing(isRacing: number): void;
    passCard(): void;
    press(control: number, direction: Direction, seat: number): void;
    release(control: number): void;
    releaseAll(): void;
    /** Counts to three before play goes on. */
    countIn(): void;
    advance(milliseconds: number): void;
    /** A Frame, as JSON that ends in a NUL. */
    frame(reducedMotion: number): Address;
    /** Each gives clipLength() samples, as f32. */
    effectClip(sound: number): Address;
    /** `notes` ends in a NUL. */
    phraseClip(notes: Address, length: number, ...instrument: number[]): Address;
    clipLength(): number;
    /** What the maze may take, in CSS pixels. It holds from the next frame on. */
    setRoom(width: number, height: number, pixelRatio: number): void;
    /** A byte for each cell: 1 where a plain dot lies or 2 for a wall, plus four times its shade. */
    cells(): Address;
    /** Reads "round seed ticks\ninputs", and gives the last state or {"error"} as JSON that ends in a NUL. */
    simulate(size: number): Address;
    /** A u32le size, then a replay's body up to the campaign's text. */
    replayBody(): Address;
    /** Whether the game is played on the refilledCampaign. */
    isRefilled(): 0 | 1;
    /** A replay's first 12 bytes. */
    replayHead(): Address;
    crc32(size: number): number;
}

interface SimulateOptions {
    round?: number;
    /** A seed above 2^53 needs a string or a bigint. */
    seed?: number | string | bigint;
    ticks?: number;
    /** As in "0:left,30:up,31:none". */
    inputs?: string;
}

interface Window {
    mazewright: {
        simulate(options?: SimulateOptions): Promise<object>;
        /** The frame on show; null until the page is ready. */
        state(): Frame | null;
    };
}
