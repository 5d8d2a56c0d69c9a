// The whole of a maze that the camera shows only part of.

/** In the canvas's pixels, which the style sheet scales: the maze's longer side, and room round it for the marks. */
const mapSide = 320;
const mapRim = 18;

class Minimap {
    constructor() {
        this.pen = penOf(element("map"));
        /** The walls and dots, a pixel to a cell, as `cells` has them. */
        this.ground = newPen(1, 1);
        this.cells = new Uint8Array();
        this.tile = 1;
        /** The size of a tile for the marks, which are far larger than life. */
        this.markTile = 1;
    }

    /** @param {LevelData} level @param {boolean} isShown */
    prepare({ width, height }, isShown) {
        const { canvas } = this.pen;
        canvas.hidden = !isShown;
        this.tile = mapSide / Math.max(width, height);
        this.cells = new Uint8Array(width * height);
        resize(this.ground, width, height);
        resize(this.pen, Math.round(width * this.tile) + 2 * mapRim, Math.round(height * this.tile) + 2 * mapRim);
        const shownScale = Math.min(canvas.clientWidth / canvas.width, canvas.clientHeight / canvas.height) || 1;
        this.markTile = Math.max(6 / shownScale, 11);
    }

    /** @param {LevelArt} art @param {Picture} frame @param {Uint8Array} cells */
    draw(art, { view, marks }, cells) {
        const { pen, tile } = this;
        const { level } = art;
        this.updateGround(level, cells);
        pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
        pen.imageSmoothingEnabled = tile < 3;
        pen.drawImage(this.ground.canvas, mapRim, mapRim, level.width * tile, level.height * tile);
        pen.imageSmoothingEnabled = true;
        const [left, top, width, height] = [...view.corner, ...view.size].map(length => length * tile / view.tile);
        pen.lineWidth = this.markTile / 7;
        pen.strokeStyle = level.mapColors.frame;
        pen.strokeRect(mapRim + left, mapRim + top, width, height);
        for (const [key, x, y, scale] of marks)
            art.drawSprite(pen, [key, mapRim + (x + 0.5) * tile, mapRim + (y + 0.5) * tile, scale], this.markTile);
    }

    /** @param {LevelData} level @param {Uint8Array} cells */
    updateGround({ width, mapColors }, cells) {
        for (let cell = 0; cell < cells.length; ++cell) {
            if (cells[cell] === this.cells[cell])
                continue;
            this.ground.fillStyle = mapColors.cells[cells[cell] >> shadeShift === unseenShade ? 0 : cells[cell] & groundBits];
            this.ground.fillRect(cell % width, Math.floor(cell / width), 1, 1);
        }
        this.cells.set(cells);
    }
}
