#include "editor/ui/gif/gif_writer.h"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <span>
#include <tuple>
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

struct CountedColor {
    QRgb color;
    int pixels;

    int channel(unsigned shift) const { return static_cast<int>(color >> shift & 0xffU); }
};

std::vector<CountedColor> commonestColorsFirst(const std::vector<PixelRun>& runs) {
    std::unordered_map<QRgb, int> counts;
    for (const PixelRun& run : runs)
        counts[run.color] += run.length;
    std::vector<CountedColor> colors;
    colors.reserve(counts.size());
    for (const auto& [color, count] : counts)
        colors.push_back({color, count});
    std::ranges::sort(colors, {}, [](const CountedColor& each) { return std::pair(-each.pixels, each.color); });
    return colors;
}

/// Colors that share an entry of a palette.
struct ColorBox {
    explicit ColorBox(std::span<CountedColor> some) : colors(some) {
        std::array<GifByteType, 3> means{};
        for (const unsigned shift : {0U, 8U, 16U}) {
            int least = 255;
            int most = 0;
            qint64 sum = 0;
            qint64 pixels = 0;
            for (const CountedColor& each : colors) {
                least = std::min(least, each.channel(shift));
                most = std::max(most, each.channel(shift));
                sum += qint64{each.channel(shift)} * each.pixels;
                pixels += each.pixels;
            }
            means[shift / 8] = static_cast<GifByteType>(sum / std::max<qint64>(pixels, 1));
            if (const double own = (most - least) * std::pow(pixels, 0.2); own > error)
                std::tie(error, widestShift, middle) = std::tuple(own, shift, (least + most) / 2);
        }
        mean = {means[2], means[1], means[0]};
    }

    std::span<CountedColor> colors;
    GifColorType mean{};
    /// How much it would gain by a split, and where that would be.
    double error = 0;
    unsigned widestShift = 0;
    int middle = 0;
};

struct GifPalette {
    std::vector<GifColorType> entries{GifColorType{}};
    std::unordered_map<QRgb, GifPixelType> entryOf;
};

/// The commonest colors, which are the flat areas, stay exact. The rest are split into ever smaller boxes.
GifPalette gifPaletteFor(const std::vector<PixelRun>& runs) {
    constexpr std::size_t exactColors = 16;
    std::vector<CountedColor> colors = commonestColorsFirst(runs);
    std::vector<ColorBox> boxes;
    for (std::size_t index = 0; index < std::min(colors.size(), exactColors + 1); ++index)
        boxes.emplace_back(std::span(colors).subspan(index, index < exactColors ? 1 : std::dynamic_extent));
    while (boxes.size() < std::min(colors.size(), gifColors - 1)) {
        ColorBox& worst = *std::ranges::max_element(boxes, {}, &ColorBox::error);
        const std::span<CountedColor> upper = std::ranges::partition(
            worst.colors, [&](const CountedColor& each) { return each.channel(worst.widestShift) <= worst.middle; });
        if (upper.empty() || worst.error == 0)
            break;
        worst = ColorBox(worst.colors.first(worst.colors.size() - upper.size()));
        boxes.emplace_back(upper);
    }
    GifPalette palette;
    for (const ColorBox& box : boxes) {
        for (const CountedColor& each : box.colors)
            palette.entryOf[each.color] = static_cast<GifPixelType>(palette.entries.size());
        palette.entries.push_back(box.mean);
    }
    palette.entries.resize(std::bit_ceil(std::max<std::size_t>(palette.entries.size(), 2)));
    return palette;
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
