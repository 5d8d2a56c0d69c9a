// Places the baked pictures. Lengths are in device pixels and tiles are whole numbers of them, which keeps walls sharp.

/** A cell's byte holds what lies there in its low two bits, and its shade in the others. */
const groundBits = 3;
const shadeShift = 2;
const dotCell = 1;
const unseenShade = 63;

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

/** @param {Sheet} sheet */
async function unpackSheet({ pixels, width }) {
    const picture = new ImageData(new Uint8ClampedArray((await unpack(pixels)).buffer), width);
    const pen = newPen(width, picture.height);
    pen.putImageData(picture, 0, 0);
    return pen.canvas;
}

/** A canvas could not be as high as their column. @param {Sheet} sheet */
async function unpackTiles({ pixels, tile }) {
    const { buffer } = await unpack(pixels);
    const bytes = 4 * tile * tile;
    return Array.from({ length: buffer.byteLength / bytes }, (_, number) => new ImageData(new Uint8ClampedArray(buffer, number * bytes, bytes), tile));
}

/** @param {Packed} svg */
async function cssUrlOf(svg) {
    return `url("data:image/svg+xml,${encodeURIComponent(new TextDecoder().decode(await unpack(svg)))}")`;
}

/** Fills the page behind the game, and lets the motes drift over it. */
class BackdropView {
    constructor() {
        this.layer = element("backdrop");
        /** @type {Backdrop | undefined} */
        this.shown = undefined;
    }

    /** @param {Backdrop | undefined} backdrop */
    async show(backdrop) {
        if (backdrop === this.shown)
            return;
        this.shown = backdrop;
        const [picture, mote] = backdrop ? await Promise.all([backdrop.svg, backdrop.mote].map(cssUrlOf)) : ["none"];
        if (backdrop !== this.shown)
            return;
        this.layer.style.background = `${picture} 0 0 / auto 100%`;
        this.layer.replaceChildren();
        for (let index = 0; backdrop && index < backdrop.moteCount; ++index) {
            const seconds = 6;
            const side = `${100 * backdrop.moteSize}vh`;
            const end = backdrop.moteDrift.map(speed => `${100 * speed * seconds}vh`).join();
            const { style } = this.layer.appendChild(document.createElement("i"));
            style.cssText = `left: ${100 * Math.random()}%; top: ${100 * Math.random()}%; width: ${side}; height: ${side}; background: ${mote};
                --end: ${end}; animation-duration: ${seconds}s; animation-delay: ${-seconds * index / backdrop.moteCount}s`;
        }
    }
}

/** The pictures of one level, each scaled once for each size that it is asked for at. */
class LevelArt {
    static async loadAll() {
        const [sprites, ...sheets] = await Promise.all([unpackSheet(pageData.spriteSheet), ...pageData.tileSheets.map(unpackTiles)]);
        return Promise.all(pageData.levels.map(async level =>
            new LevelArt(level, sprites, sheets[level.tileSheet], new Uint16Array((await unpack(level.tiles)).buffer))));
    }

    /** @param {LevelData} level @param {HTMLCanvasElement} sprites @param {ImageData[]} tiles @param {Uint16Array} cells */
    constructor(level, sprites, tiles, cells) {
        this.level = level;
        this.sprites = sprites;
        this.tiles = tiles;
        this.cells = cells;
        /** @type {Map<string, HTMLCanvasElement>} */
        this.scaled = new Map();
    }

    /**
     * Cut out before scaling, or its neighbors in the sheet would bleed into its edges.
     * @param {string} name @param {HTMLCanvasElement | ImageData} sheet @param {number[]} box @param {number} scale
     */
    cutOut(name, sheet, [x, y, width, height], scale) {
        const key = `${name} ${scale}`;
        let picture = this.scaled.get(key);
        if (!picture) {
            const part = newPen(width || 1, height || 1);
            if (sheet instanceof ImageData)
                part.putImageData(sheet, 0, 0);
            else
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
        const picture = this.tiles[number];
        return this.cutOut(`tile ${number}`, picture, [0, 0, picture.width, picture.height], size / picture.width);
    }

    /**
     * Draws the parts of the props and signs that lie on one cell.
     * @param {CanvasRenderingContext2D} pen @param {number[]} cell @param {number[]} corner Of the cell, on the pen. @param {number} size
     */
    drawOrnaments(pen, [column, row], [x, y], size) {
        const scale = size / pageData.spriteSheet.tile;
        for (const [box, middleX, middleY] of this.level.ornaments) {
            const left = column * size - Math.round((middleX + box[4]) * scale);
            const top = row * size - Math.round((middleY + box[5]) * scale);
            if (left > -size && top > -size && left < box[2] * scale && top < box[3] * scale)
                pen.drawImage(this.cutOut(box.join(), this.sprites, box, scale), left, top, size, size, x, y, size, size);
        }
    }

    /** @param {CanvasRenderingContext2D} pen @param {Figure} figure With its center in pixels. @param {number} tile */
    drawSprite(pen, [key, x, y, size, turns], tile) {
        const box = this.level.sprites[key] ?? pageData.sprites[key];
        const scale = tile * Math.abs(size) / pageData.spriteSheet.tile;
        const picture = this.cutOut(key, this.sprites, box, scale);
        pen.translate(Math.round(x), Math.round(y));
        pen.rotate(-2 * Math.PI * (turns ?? 0));
        pen.scale(Math.sign(size), 1);
        pen.drawImage(picture, Math.round(box[4] * scale), Math.round(box[5] * scale));
        pen.resetTransform();
    }

    /** @param {string} key */
    icon(key) {
        const side = 96;
        const pen = newPen(side, side);
        this.drawSprite(pen, [key, side / 2, side / 2, 1], side / 2.05);
        return pen.canvas;
    }
}

/**
 * Tells the engine's camera what room it has, now and after each change. `redraw` must take a new frame.
 * @param {HTMLElement} room @param {Engine} engine @param {() => void} redraw
 */
function watchRoom(room, engine, redraw) {
    const measure = () => {
        engine.calls.setRoom(room.clientWidth, room.clientHeight, devicePixelRatio);
        redraw();
    };
    // Another screen may have another pixel ratio.
    const watchRatio = () => {
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
        measure();
    };
    watchRatio();
    new ResizeObserver(measure).observe(room);
}

/** Draws the frames' pictures, as the engine's camera frames them. */
class MazeView {
    constructor() {
        this.pen = penOf(element("maze"));
        this.map = new Minimap();
        this.backdrop = new BackdropView();
        /** Walls and dots under the view, kept between frames. It starts at the cell `corner`. */
        this.board = newPen(1, 1);
        this.corner = [-1, -1];
        /** The darkness, a pixel to a cell. Smooth scaling gives the light its soft edge. */
        this.shades = newPen(1, 1);
        this.cells = new Uint8Array();
        /** @type {LevelArt | null} */
        this.art = null;
        this.shape = "";
    }

    /** Starts afresh for another level or size. @param {LevelArt} art @param {View} view */
    prepare(art, { tile, size: [width, height], follows }) {
        const shape = [tile, width, height, devicePixelRatio].join();
        if (art === this.art && shape === this.shape)
            return;
        this.art?.scaled.clear();
        Object.assign(this, { art, shape, corner: [-1, -1], cells: new Uint8Array(art.cells.length) });
        const { style } = resize(this.pen, width, height).canvas;
        style.width = `${width / devicePixelRatio}px`;
        style.height = `${height / devicePixelRatio}px`;
        resize(this.board, width + 2 * tile, height + 2 * tile);
        this.map.prepare(art.level, follows);
        this.backdrop.show(pageData.tileSheets[art.level.tileSheet].backdrop);
    }

    /** @param {LevelArt} art @param {Picture} frame @param {Uint8Array} cells */
    draw(art, frame, cells) {
        const { pen } = this;
        const { tile, size, corner: [left, top] } = frame.view;
        this.prepare(art, frame.view);
        if (frame.view.follows)
            this.map.draw(art, frame, cells);
        this.updateBoard(art, frame.view, cells);
        const drawBoard = () => pen.drawImage(this.board.canvas, -(left % tile), -(top % tile));
        pen.clearRect(0, 0, ...size);
        drawBoard();
        if (frame.wallsLit) {
            pen.globalCompositeOperation = "screen";
            drawBoard();
            pen.globalCompositeOperation = "source-over";
        }
        /** @param {Figure} figure */
        const drawFigure = ([key, x, y, scale, turns]) =>
            art.drawSprite(pen, [key, (x + 0.5) * tile - left, (y + 0.5) * tile - top, scale, turns], tile);
        pen.globalAlpha = frame.rivalOpacity;
        frame.rival.forEach(drawFigure);
        pen.globalAlpha = 1;
        frame.figures.forEach(drawFigure);
        this.dimAround(frame.isDark ? art.level.shadeColors[unseenShade] : null);
        if (frame.isDark)
            this.drawDarkness(art.level, frame.view, cells);
        frame.tags.forEach(drawFigure);
    }

    /** Dims the backdrop, most near the maze, so that the dark has no edge. @param {number | null} shade */
    dimAround(shade) {
        const rgb = shade !== null && new Uint8Array(Uint32Array.of(shade).buffer, 0, 3).join(" ");
        this.pen.canvas.style.boxShadow = rgb ? `0 0 12vmin 12vmin rgb(${rgb}), 0 0 0 200vmax rgb(${rgb} / 45%)` : "";
    }

    /** @param {LevelData} level @param {View} view @param {Uint8Array} cells */
    drawDarkness({ width, height, shadeColors }, { tile, corner: [left, top] }, cells) {
        const picture = new ImageData(width, height);
        const pixels = new Uint32Array(picture.data.buffer);
        for (let cell = 0; cell < cells.length; ++cell)
            pixels[cell] = shadeColors[cells[cell] >> shadeShift];
        resize(this.shades, width, height).putImageData(picture, 0, 0);
        this.pen.imageSmoothingQuality = "low";
        this.pen.drawImage(this.shades.canvas, -left, -top, width * tile, height * tile);
    }

    /** @param {Picture} frame */
    isInUpperHalf({ player, view }) {
        return (player[1] + 0.5) * view.tile - view.corner[1] < view.size[1] * 0.4;
    }

    /** @param {LevelArt} art @param {View} view @param {Uint8Array} cells */
    updateBoard(art, { tile, size, corner }, cells) {
        const { board } = this;
        const [left, top] = corner.map(length => Math.floor(length / tile));
        const hasMoved = left !== this.corner[0] || top !== this.corner[1];
        const right = Math.min(left + Math.ceil(size[0] / tile) + 1, art.level.width);
        const bottom = Math.min(top + Math.ceil(size[1] / tile) + 1, art.level.height);
        for (let row = top; row < bottom; ++row)
            for (let column = left; column < right; ++column) {
                const cell = row * art.level.width + column;
                if (!hasMoved && (cells[cell] & groundBits) === (this.cells[cell] & groundBits))
                    continue;
                const x = (column - left) * tile;
                const y = (row - top) * tile;
                board.clearRect(x, y, tile, tile);
                board.drawImage(art.tile(art.cells[cell], tile), x, y);
                art.drawOrnaments(board, [column, row], [x, y], tile);
                if ((cells[cell] & groundBits) === dotCell)
                    board.drawImage(art.tile(art.level.dot, tile), x, y);
            }
        this.corner = [left, top];
        this.cells.set(cells);
    }
}
