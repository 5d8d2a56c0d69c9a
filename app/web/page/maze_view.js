// Places the baked pictures. Lengths are in device pixels and tiles are whole numbers of them, which keeps walls sharp.

/** In CSS pixels. A maze whose tiles would be smaller is shown in part. */
const leastReadableTile = 10;
const leastFollowedTile = 15;
/** How far the player may stray from the center before the view follows, as a share of the view. */
const deadZoneShare = 0.1;
const mapDotColor = 0x80ffffff;

/** @param {HTMLElement} canvas */
function penOf(canvas) {
    return /** @type {CanvasRenderingContext2D} */ (/** @type {HTMLCanvasElement} */ (canvas).getContext("2d"));
}

/** @param {CanvasRenderingContext2D} pen @param {number} width @param {number} height */
function resize(pen, width, height) {
    Object.assign(pen.canvas, { width, height });
    pen.imageSmoothingQuality = "high";
    return pen;
}

/** @param {number} width @param {number} height */
function newPen(width, height) {
    return resize(penOf(document.createElement("canvas")), width, height);
}

/** @param {string} url @returns {Promise<HTMLImageElement>} */
function loadImage(url) {
    return new Promise((resolve, reject) => {
        const image = new Image();
        image.onload = () => resolve(image);
        image.onerror = () => reject(new Error("A picture in this page is damaged."));
        image.src = url;
    });
}

/** @param {number} value @param {number} least @param {number} most */
function clamp(value, least, most) {
    return Math.max(least, Math.min(value, most));
}

/** The pictures of one level, each scaled once for each size that it is asked for at. */
class LevelArt {
    /** @param {PageData} data */
    static async loadAll(data) {
        const [sprites, ...sheets] = await Promise.all([data.spriteSheet, ...data.tileSheets].map(({ url }) => loadImage(url)));
        return Promise.all(data.levels.map(async level =>
            new LevelArt(data, level, sprites, sheets[level.tileSheet], new Uint16Array((await unpack(level.tiles)).buffer))));
    }

    /**
     * @param {PageData} data @param {LevelData} level
     * @param {HTMLImageElement} sprites @param {HTMLImageElement} tiles @param {Uint16Array} cells
     */
    constructor(data, level, sprites, tiles, cells) {
        this.data = data;
        this.level = level;
        this.sprites = sprites;
        this.tiles = tiles;
        this.cells = cells;
        /** @type {Map<string, HTMLCanvasElement>} */
        this.scaled = new Map();
    }

    /**
     * Cut out before scaling, or its neighbors in the sheet would bleed into its edges.
     * @param {string} name @param {HTMLImageElement} sheet @param {number[]} box @param {number} scale
     */
    cutOut(name, sheet, [x, y, width, height], scale) {
        const key = `${name} ${scale}`;
        let picture = this.scaled.get(key);
        if (!picture) {
            const part = newPen(width || 1, height || 1);
            part.drawImage(sheet, -x, -y);
            const pen = newPen(Math.round(width * scale) || 1, Math.round(height * scale) || 1);
            picture = pen.canvas;
            pen.drawImage(part.canvas, 0, 0, picture.width, picture.height);
            this.scaled.set(key, picture);
        }
        return picture;
    }

    /** @param {number} number @param {number} size */
    tile(number, size) {
        const { tile, columns } = this.data.tileSheets[this.level.tileSheet];
        const box = [number % columns * tile, Math.floor(number / columns) * tile, tile, tile];
        return this.cutOut(`tile ${number}`, this.tiles, box, size / tile);
    }

    /** @param {CanvasRenderingContext2D} pen @param {Figure} figure With its center in pixels. @param {number} tile */
    drawSprite(pen, [key, x, y, size], tile) {
        const box = this.level.sprites[key] ?? this.data.sprites[key];
        const scale = tile * size / this.data.spriteSheet.tile;
        pen.drawImage(this.cutOut(key, this.sprites, box, scale), Math.round(x + box[4] * scale), Math.round(y + box[5] * scale));
    }

    /** @param {string} key */
    icon(key) {
        const side = 96;
        const pen = newPen(side, side);
        this.drawSprite(pen, [key, side / 2, side / 2, 1], side / 2.05);
        return pen.canvas;
    }
}

/** One level in a room of one size. */
class MazeView {
    /** @param {LevelArt} art @param {HTMLElement} canvas @param {HTMLElement} map @param {DOMRect} room */
    constructor(art, canvas, map, room) {
        const { width, height } = art.level;
        const ratio = devicePixelRatio;
        const fitting = Math.floor(Math.min(room.width / width, room.height / height, 64) * ratio);
        const follows = fitting < leastReadableTile * ratio;
        art.scaled.clear();
        this.art = art;
        this.ratio = ratio;
        this.tile = follows ? Math.ceil(Math.max(Math.min(room.width, room.height) / 32, leastFollowedTile) * ratio) : fitting;
        this.width = clamp(Math.floor(room.width * ratio), 1, width * this.tile);
        this.height = clamp(Math.floor(room.height * ratio), 1, height * this.tile);
        this.pen = resize(penOf(canvas), this.width, this.height);
        canvas.style.width = `${this.width / ratio}px`;
        canvas.style.height = `${this.height / ratio}px`;
        map.hidden = !follows;
        this.map = follows ? resize(penOf(map), width * 2, height * 2) : null;
        /** The view's corner in the maze. */
        this.pan = [(width * this.tile - this.width) / 2, (height * this.tile - this.height) / 2];
        /** Walls and dots under the view, kept between frames. It starts at the cell `corner`. */
        this.board = newPen(this.width + 2 * this.tile, this.height + 2 * this.tile);
        this.corner = [-1, -1];
        this.dots = new Uint8Array(width * height);
    }

    /** @param {Frame} frame @param {Uint8Array} dots */
    draw(frame, dots) {
        const { pen, tile } = this;
        this.follow(frame.player);
        this.updateMap(frame.player, dots);
        this.updateBoard(dots);
        const [left, top] = this.pan;
        const drawBoard = () => pen.drawImage(this.board.canvas, -(left % tile), -(top % tile));
        pen.clearRect(0, 0, this.width, this.height);
        drawBoard();
        if (frame.wallsLit) {
            pen.globalCompositeOperation = "screen";
            drawBoard();
            pen.globalCompositeOperation = "source-over";
        }
        for (const [key, x, y, size] of frame.figures)
            this.art.drawSprite(pen, [key, (x + 0.5) * tile - left, (y + 0.5) * tile - top, size], tile);
    }

    /** @param {Frame["player"]} player */
    isInUpperHalf([, y]) {
        return (y + 0.5) * this.tile - this.pan[1] < this.height * 0.4;
    }

    /** @param {Frame["player"]} player */
    follow(player) {
        const { width, height } = this.art.level;
        this.pan = [[this.width, width], [this.height, height]].map(([side, tiles], axis) => {
            const centered = (player[axis] + 0.5) * this.tile - side / 2;
            const near = clamp(this.pan[axis], centered - side * deadZoneShare, centered + side * deadZoneShare);
            return clamp(Math.round(near), 0, tiles * this.tile - side);
        });
    }

    /** @param {Uint8Array} dots */
    updateBoard(dots) {
        const { art, board, tile } = this;
        const [left, top] = this.pan.map(length => Math.floor(length / tile));
        const hasMoved = left !== this.corner[0] || top !== this.corner[1];
        const right = Math.min(left + Math.ceil(this.width / tile) + 1, art.level.width);
        const bottom = Math.min(top + Math.ceil(this.height / tile) + 1, art.level.height);
        for (let row = top; row < bottom; ++row)
            for (let column = left; column < right; ++column) {
                const cell = row * art.level.width + column;
                if (!hasMoved && dots[cell] === this.dots[cell])
                    continue;
                const x = (column - left) * tile;
                const y = (row - top) * tile;
                board.clearRect(x, y, tile, tile);
                board.drawImage(art.tile(art.cells[cell], tile), x, y);
                if (dots[cell])
                    board.drawImage(art.tile(art.level.dot, tile), x, y);
            }
        this.corner = [left, top];
        this.dots.set(dots);
    }

    /** Shows where dots are left beyond the view. @param {Frame["player"]} player @param {Uint8Array} dots */
    updateMap([x, y], dots) {
        const { map, tile } = this;
        if (!map)
            return;
        const { width, height } = this.art.level;
        const picture = map.createImageData(width * 2, height * 2);
        const pixels = new Uint32Array(picture.data.buffer);
        for (let cell = dots.indexOf(1); cell >= 0; cell = dots.indexOf(1, cell + 1)) {
            const first = Math.floor(cell / width) * width * 4 + cell % width * 2;
            pixels.fill(mapDotColor, first, first + 2).fill(mapDotColor, first + width * 2, first + width * 2 + 2);
        }
        map.putImageData(picture, 0, 0);
        map.strokeStyle = map.fillStyle = "#ffd23f";
        map.strokeRect(this.pan[0] * 2 / tile, this.pan[1] * 2 / tile, this.width * 2 / tile, this.height * 2 / tile);
        map.beginPath();
        map.arc(x * 2 + 1, y * 2 + 1, Math.max(width, height) / 14, 0, 2 * Math.PI);
        map.fill();
    }
}
