#include "engine/import/text_blocks.h"

#include <algorithm>
#include <iterator>
#include <utility>

// Rows as source code and JSON hold them.
namespace mw {
namespace {

/// A word, a quoted string or one mark of punctuation.
using SourceToken = QStringView;

bool isQuoteMark(QChar character) {
    return character == '"' || character == '\'';
}

bool isQuoted(SourceToken token) {
    return token.size() > 1 && isQuoteMark(token.front());
}

bool isOneOf(SourceToken token, QStringView marks) {
    return token.size() == 1 && marks.contains(token.front());
}

/// How far a comment at the start of `rest` reaches; 0 if there is none.
qsizetype commentLength(QStringView rest) {
    const bool isBlock = rest.startsWith(u"/*");
    if (!isBlock && !rest.startsWith(u"//") && !rest.startsWith(u"# ") && !rest.startsWith(u"-- ") &&
        !(rest.size() > 1 && rest[0] == '#' && rest[1].isLetterOrNumber()))
        return 0;
    const qsizetype end = isBlock ? rest.indexOf(u"*/") : rest.indexOf(u'\n');
    return end < 0 ? rest.size() : end + (isBlock ? 2 : 0);
}

/// A quote that is not closed on its line is an apostrophe, and takes the rest of the line with it.
qsizetype tokenLength(QStringView rest) {
    constexpr QStringView marks = u"[]{}(),;:=+\"'/";
    qsizetype end = 1;
    if (isQuoteMark(rest[0])) {
        while (end < rest.size() && rest[end] != rest[0] && rest[end] != '\n')
            end += rest[end] == '\\' ? 2 : 1;
        return std::min(end + 1, rest.size());
    }
    while (!marks.contains(rest[0]) && end < rest.size() && !rest[end].isSpace() && !marks.contains(rest[end]))
        ++end;
    return end;
}

std::vector<SourceToken> sourceTokensOf(QStringView rest) {
    std::vector<SourceToken> tokens;
    while (!rest.isEmpty()) {
        qsizetype length = rest[0].isSpace() ? 1 : commentLength(rest);
        if (length == 0) {
            length = tokenLength(rest);
            if (!isQuoteMark(rest[0]) || rest[length - 1] == rest[0])
                tokens.push_back(rest.left(length));
        }
        rest = rest.mid(length);
    }
    return tokens;
}

/// Gathers rows into lists. Rows are of one list while the same thing stands between them, be it a comma or
/// `); rows.add(`.
template <typename Row>
class RowLists {
public:
    void skip(SourceToken token) {
        for (const QChar character : token)
            if (!character.isDigit() && character != ',' && character != '+')
                m_gap += character;
    }

    void add(Row row) {
        if (m_lists.empty() || (m_lists.back().size() > 1 && m_gap != m_gapBefore)) {
            std::vector<Row> list;
            // The first two rows of a list had no gap to be compared with.
            if (!m_lists.empty() && m_lists.back().size() == 2)
                list.push_back(m_lists.back().back());
            m_lists.push_back(std::move(list));
        }
        m_lists.back().push_back(std::move(row));
        m_gapBefore = std::exchange(m_gap, {});
    }

    std::vector<std::vector<Row>> take() { return std::move(m_lists); }

private:
    std::vector<std::vector<Row>> m_lists;
    QString m_gap;
    QString m_gapBefore;
};

/// Empty unless each token between the brackets is a cell or a separator.
CellRow bracketedRowOf(std::span<const SourceToken> inside) {
    CellRow row;
    for (const SourceToken token : inside) {
        if (isOneOf(token, u",;"))
            continue;
        const std::optional<QStringView> cell = bareCell(token);
        if (!cell || isOneOf(token, u":="))
            return {};
        row.push_back(*cell);
    }
    return std::ssize(row) < leastBlockSide ? CellRow() : row;
}

/// A string is one row, or several with `\n` between them.
std::vector<QStringView> rowsOfString(SourceToken token) {
    const QStringView text = token.mid(1, token.size() - 2);
    std::vector<QStringView> rows;
    qsizetype from = 0;
    for (qsizetype at = 0; at + 1 < text.size(); ++at) {
        if (text[at] != '\\' || (text[++at] != 'n' && text[at] != 'r'))
            continue;
        rows.push_back(text.mid(from, at - 1 - from));
        from = at + 1;
    }
    rows.push_back(text.mid(from));
    std::erase_if(rows, [](QStringView row) { return row.size() < leastBlockSide; });
    return rows;
}

CellRow unescapedCharactersOf(QStringView text) {
    const CellRow characters = charactersOf(text);
    CellRow row;
    for (std::size_t at = 0; at < characters.size(); ++at) {
        if (characters[at] == u"\\" && at + 1 < characters.size() && isOneOf(characters[at + 1], u"\\\"'/"))
            ++at;
        row.push_back(characters[at]);
    }
    return row;
}

std::vector<CellBlock> blocksOfStrings(const std::vector<QStringView>& strings) {
    if (std::ssize(strings) < leastBlockSide)
        return {};
    std::vector<CellBlock> blocks = separatedBlocksIn(strings);
    if (!blocks.empty())
        return blocks;
    CellBlock rows;
    std::ranges::transform(strings, std::back_inserter(rows), unescapedCharactersOf);
    return likeRowsIn(std::move(rows));
}

} // namespace

std::vector<CellBlock> bracketedBlocksIn(QStringView text) {
    const std::vector<SourceToken> tokens = sourceTokensOf(text);
    const auto isBracket = [](SourceToken token) { return isOneOf(token, u"[{()}]"); };
    RowLists<CellRow> lists;
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
        const auto end = isOneOf(*token, u"[{(") ? std::find_if(token + 1, tokens.end(), isBracket) : tokens.end();
        CellRow row = end != tokens.end() && isOneOf(*end, u")}]") ? bracketedRowOf({token + 1, end}) : CellRow();
        if (row.empty()) {
            lists.skip(*token);
        } else {
            lists.add(std::move(row));
            token = end;
        }
    }
    std::vector<CellBlock> blocks;
    for (CellBlock& rows : lists.take())
        std::ranges::move(likeRowsIn(std::move(rows)), std::back_inserter(blocks));
    return blocks;
}

std::vector<CellBlock> quotedBlocksIn(QStringView text) {
    const std::vector<SourceToken> tokens = sourceTokensOf(text);
    RowLists<QStringView> lists;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const bool isKey = at + 1 < tokens.size() && tokens[at + 1] == u":";
        if (!isQuoted(tokens[at]) || isKey)
            lists.skip(tokens[at]);
        else
            for (const QStringView row : rowsOfString(tokens[at]))
                lists.add(row);
    }
    std::vector<CellBlock> blocks;
    for (const std::vector<QStringView>& strings : lists.take())
        std::ranges::move(blocksOfStrings(strings), std::back_inserter(blocks));
    return blocks;
}

} // namespace mw
