#include "editor/source/yaml_highlighter.h"

#include "editor/source/source_text.h"
#include "editor/ui/look.h"

#include <QRegularExpression>

#include <array>

namespace mw {
namespace {

constexpr QColor yamlKeyColor(0x7f, 0xb4, 0xff);
constexpr QColor yamlStringColor(0x5f, 0xe0, 0xa0);
constexpr QColor yamlNumberColor(0xf2, 0xa6, 0xe0);
constexpr QColor yamlMazeColor(0xa9, 0xb4, 0xe8);

/// A block of text that a line leaves open. It is the highlighter's state, with -1 for none.
struct OpenYamlBlock {
    int keyColumn = 0;
    bool isMaze = false;

    static OpenYamlBlock from(int state) { return {state / 2, state % 2 == 1}; }
    int state() const { return keyColumn * 2 + (isMaze ? 1 : 0); }
};

} // namespace

void YamlHighlighter::highlightBlock(const QString& line) {
    static const QRegularExpression ink(R"(\S)");
    static const QRegularExpression opener(R"(^[ -]*+(\w+):\s+[|>][-+\d]*\s*(?:#.*)?$)");
    if (previousBlockState() >= 0) {
        const auto block = OpenYamlBlock::from(previousBlockState());
        if (const qsizetype indent = line.indexOf(ink); indent < 0 || indent > block.keyColumn) {
            setCurrentBlockState(block.state());
            return block.isMaze ? highlightMazeRow(line) : setFormat(0, static_cast<int>(line.size()), yamlStringColor);
        }
    }
    if (isProofLine(line))
        setFormat(0, static_cast<int>(line.size()), look::muted);
    else
        highlightEntry(line);
    const QRegularExpressionMatch opened = opener.match(line);
    const OpenYamlBlock block{static_cast<int>(opened.capturedStart(1)), opened.captured(1) == "maze"};
    setCurrentBlockState(opened.hasMatch() ? block.state() : -1);
}

void YamlHighlighter::highlightMazeRow(const QString& row) {
    // Walls and dots share a color, since a large maze would otherwise have tens of thousands of spans.
    static const QRegularExpression rareTiles("[^#. _]+");
    setFormat(0, static_cast<int>(row.size()), yamlMazeColor);
    for (const QRegularExpressionMatch& run : rareTiles.globalMatch(row))
        setFormat(static_cast<int>(run.capturedStart()), static_cast<int>(run.capturedLength()), look::accent);
}

void YamlHighlighter::highlightEntry(const QString& line) {
    static const QRegularExpression token(R"re(((?<!\S)#.*)|((?<!\w)(?:"(?:[^"\\]|\\.)*+"|'[^']*+')))re"
                                          R"re(|(\b\w++(?=:(?:\s|$)))|((?<![\w.])-?\d[\d.]*+(?!\w)))re");
    constexpr std::array groupColors{look::muted, yamlStringColor, yamlKeyColor, yamlNumberColor};
    for (const QRegularExpressionMatch& match : token.globalMatch(line))
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                  groupColors.at(match.lastCapturedIndex() - 1));
}

} // namespace mw
