#include "editor/ui/gif/gif_writer.h"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <unordered_map>
#include <utility>
#include <vector>

namespace mw {
namespace {

constexpr int gifColorBits = 8;
constexpr std::size_t gifColors = 1U << gifColorBits;
/// The transparent entry of every palette, through which the frame before shows.
constexpr GifPixelType unchangedPixel = 0;

/// Pixels of one color in a row.
struct PixelRun {
    int x;
    int y;
    int length;
    QRgb color;
};

/// Finds where `picture` differs from `shown`, and brings that up to date.
std::vector<PixelRun> takeChangedPixels(QImage& shown, const QImage& picture, const QRegion& changed) {
    std::vector<PixelRun> runs;
    for (const QRect& part : changed& picture.rect()) {
        const int end = part.right() + 1;
        for (int y = part.top(); y <= part.bottom(); ++y) {
            const auto* now = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
            auto* before = reinterpret_cast<QRgb*>(shown.scanLine(y));
            for (int x = part.left(); x < end;) {
                const int start = x;
                for (; x < end && now[x] != before[x] && now[x] == now[start]; ++x)
                    before[x] = now[x];
                if (x > start)
                    runs.push_back({start, y, x - start, now[start]});
                else
                    ++x;
            }
        }
    }
    return runs;
}

std::vector<QRgb> commonestColorsFirst(const std::vector<PixelRun>& runs) {
    std::unordered_map<QRgb, int> counts;
    for (const PixelRun& run : runs)
        counts[run.color] += run.length;
    std::vector<std::pair<int, QRgb>> ranked;
    ranked.reserve(counts.size());
    for (const auto& [color, count] : counts)
        ranked.emplace_back(-count, color);
    std::ranges::sort(ranked);
    std::vector<QRgb> colors(ranked.size());
    std::ranges::transform(ranked, colors.begin(), &std::pair<int, QRgb>::second);
    return colors;
}

struct GifPalette {
    std::vector<GifColorType> entries{GifColorType{}};
    std::unordered_map<QRgb, GifPixelType> entryOf;
};

/// The commonest colors, which are the flat areas, stay exact. Of the rest, which are soft edges, those that fall
/// on the same of `steps` in each channel share an entry.
GifPalette paletteInSteps(int steps, const std::vector<QRgb>& colors) {
    constexpr std::size_t exactColors = 32;
    // Finer in the dark, where an error would stay on the board as a smudge.
    const auto step = [steps](int channel) { return static_cast<int>(std::sqrt(channel / 256.0) * steps); };
    GifPalette palette;
    std::unordered_map<QRgb, GifPixelType> shared;
    for (const QRgb color : colors) {
        const auto next = static_cast<GifPixelType>(palette.entries.size());
        const auto [entry, isNew] =
            shared.try_emplace(qRgb(step(qRed(color)), step(qGreen(color)), step(qBlue(color))), next);
        const bool getsEntry = isNew || palette.entries.size() <= exactColors;
        palette.entryOf[color] = getsEntry ? next : entry->second;
        if (getsEntry)
            palette.entries.push_back({static_cast<GifByteType>(qRed(color)), static_cast<GifByteType>(qGreen(color)),
                                       static_cast<GifByteType>(qBlue(color))});
    }
    return palette;
}

GifPalette gifPaletteFor(const std::vector<PixelRun>& runs) {
    constexpr int mostSteps = 24;
    const std::vector<QRgb> colors = commonestColorsFirst(runs);
    for (int steps = mostSteps;; steps = steps * 3 / 4) {
        GifPalette palette = paletteInSteps(steps, colors);
        if (palette.entries.size() <= gifColors) {
            palette.entries.resize(std::bit_ceil(std::max<std::size_t>(palette.entries.size(), 2)));
            return palette;
        }
    }
}

/// A frame cannot be empty, so it is one pixel where nothing changed.
QRect boundsOfRuns(const std::vector<PixelRun>& runs) {
    QRect bounds;
    for (const PixelRun& run : runs)
        bounds |= QRect(run.x, run.y, run.length, 1);
    return runs.empty() ? QRect(0, 0, 1, 1) : bounds;
}

int appendGifBytes(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

} // namespace

GifWriter::GifWriter(QSize size)
    : m_file(EGifOpen(&m_bytes, appendGifBytes, nullptr)), m_shown(size, QImage::Format_ARGB32),
      m_isOk(m_file != nullptr && !m_shown.isNull()) {
    if (!m_isOk)
        return;
    // No picture has this color, so all of the first one counts as changed.
    m_shown.fill(Qt::transparent);
    EGifSetGifVersion(m_file, true);
    check(EGifPutScreenDesc(m_file, size.width(), size.height(), gifColorBits, 0, nullptr));

    const QByteArray loopExtension = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> endlessly{1, 0, 0};
    check(EGifPutExtensionLeader(m_file, APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(m_file, static_cast<int>(loopExtension.size()), loopExtension.data()));
    check(EGifPutExtensionBlock(m_file, endlessly.size(), endlessly.data()));
    check(EGifPutExtensionTrailer(m_file));
}

GifWriter::~GifWriter() {
    if (m_file != nullptr)
        EGifCloseFile(m_file, nullptr);
}

void GifWriter::check(int status) {
    m_isOk = m_isOk && status == GIF_OK;
}

void GifWriter::add(const QImage& picture, const QRegion& changed, Centiseconds shownFor) {
    if (!m_isOk)
        return;
    const std::vector<PixelRun> runs = takeChangedPixels(m_shown, picture, changed);
    GifPalette palette = gifPaletteFor(runs);
    const QRect box = boundsOfRuns(runs);
    QByteArray pixels(qsizetype{box.width()} * box.height(), unchangedPixel);
    auto* first = reinterpret_cast<GifPixelType*>(pixels.data());
    for (const PixelRun& run : runs)
        std::fill_n(first + (qsizetype{run.y - box.top()} * box.width()) + (run.x - box.left()), run.length,
                    palette.entryOf[run.color]);

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, shownFor.count(), unchangedPixel};
    std::array<GifByteType, 4> packed{};
    EGifGCBToExtension(&control, packed.data());
    check(EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE, packed.size(), packed.data()));
    const int colorCount = static_cast<int>(palette.entries.size());
    const ColorMapObject colors{colorCount, GifBitSize(colorCount), false, palette.entries.data()};
    check(EGifPutImageDesc(m_file, box.left(), box.top(), box.width(), box.height(), false, &colors));
    if (m_isOk)
        check(EGifPutLine(m_file, first, static_cast<int>(pixels.size())));
}

QByteArray GifWriter::finish() {
    check(EGifCloseFile(std::exchange(m_file, nullptr), nullptr));
    return m_isOk ? m_bytes : QByteArray();
}

} // namespace mw
