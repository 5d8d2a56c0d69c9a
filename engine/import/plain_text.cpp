#include "engine/formats/translate.h"
#include "engine/import/formats.h"
#include "engine/import/text_lines.h"

#include <algorithm>

namespace mw {

SymbolGrid plainGridOf(const std::vector<SourceLine>& lines) {
    if (lines.empty())
        throw FileError{tr("There is no maze in this file.")};
    std::vector<std::u32string> texts;
    std::size_t indent = std::u32string::npos;
    std::size_t longest = 0;
    for (const SourceLine& line : lines) {
        std::u32string& text = texts.emplace_back(line.text.toStdU32String());
        requireMazeFits(0, std::ssize(texts), line.start);
        longest = std::max(longest, text.find_last_not_of('\t') + 1);
        text.erase(text.find_last_not_of(U" \t") + 1);
        if (const std::size_t tab = text.find('\t'); tab != std::u32string::npos)
            throw FileError{tr("A tab has no fixed width, so the row is ambiguous. Use spaces."),
                            line.placeOf(static_cast<qsizetype>(tab))};
        indent = std::min(indent, text.find_first_not_of(' '));
    }
    const int margin = static_cast<int>(indent);
    std::vector<QStringList> rows(texts.size());
    for (std::size_t y = 0; y < texts.size(); ++y) {
        requireMazeFits(std::ssize(texts[y].erase(0, indent)), 0, lines[y].placeOf(margin + maxMazeSide));
        for (const char32_t symbol : texts[y])
            rows[y] << QString::fromUcs4(&symbol, 1);
    }
    SymbolGrid grid = SymbolGrid::fromRows(rows);
    for (const SourceLine& line : lines)
        for (int x = 0; x < grid.width; ++x)
            grid.places.push_back(line.placeOf(margin + x));
    grid.leftMargin = margin;
    grid.rightMargin = static_cast<int>(longest) - margin - grid.width;
    return grid;
}

} // namespace mw
