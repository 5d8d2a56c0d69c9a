#include "editor/document/table_clipboard.h"

#include "editor/document/field_text.h"
#include "engine/formats/translate.h"
#include "engine/level/table.h"

#include <QStringList>

namespace mw {
namespace {

QList<QStringList> splitSheet(QString text) {
    text.replace("\r\n", "\n").replace('\r', '\n').remove('"');
    if (text.endsWith('\n'))
        text.chop(1);
    QList<QStringList> rows;
    for (const QString& line : text.split('\n'))
        rows << line.split('\t');
    return rows;
}

/// The cause, if the text does not fit the cell.
std::optional<QString> pasteCell(Level& level, TableRound round, Column column, const QString& text) {
    if (text.isEmpty()) {
        resetCell(level.table, round, column);
        return std::nullopt;
    }
    const auto values = parseValues(fieldOf(column), text);
    if (!values)
        return values.error();
    // Pinning it would stop the preset from changing it in later rounds.
    if (*values != valuesInRound(level, column, round))
        setCell(level.table, round, column, *values);
    return std::nullopt;
}

} // namespace

QString copyCells(const Level& level, const std::vector<TableRound>& rounds, const TableRange& range) {
    QString text;
    for (int row = range.top(); row <= range.bottom(); ++row) {
        const auto column = static_cast<Column>(row);
        QStringList cells;
        for (int place = range.left(); place <= range.right(); ++place)
            cells << valuesText(fieldOf(column), valuesInRound(level, column, rounds[place]));
        text += cells.join('\t') + '\n';
    }
    return text;
}

Result<Level, QString> withPastedCells(Level level, std::vector<TableRound> rounds, const TableRange& range,
                                       const QString& text) {
    QList<QStringList> rows = splitSheet(text);
    if (rows.size() == 1 && rows[0].size() == 1)
        rows = QList<QStringList>(range.height(), QStringList(range.width(), rows[0][0]));
    if (const qsizetype room = std::ssize(columnFields()) - range.top(); rows.size() > room)
        return tr("%1 rows do not fit: from %2 down there is room for %3.")
            .arg(rows.size())
            .arg(tr(columnFields()[range.top()].label))
            .arg(room);

    for (qsizetype row = 0; row < rows.size(); ++row) {
        for (qsizetype cell = 0; cell < rows[row].size(); ++cell) {
            if (range.left() + cell == std::ssize(rounds)) {
                rounds.push_back(rounds.back() + 1);
                addRound(level.table, rounds.back());
            }
            const TableRound round = rounds[range.left() + cell];
            const auto column = static_cast<Column>(range.top() + row);
            if (const auto cause = pasteCell(level, round, column, rows[row][cell].trimmed()))
                return tr("Round %1: %2").arg(round).arg(*cause);
            if (round > maxRound || std::ssize(level.table) > maxTableRows)
                return tr("Round %1: a table holds at most %2 rounds, up to round %3.")
                    .arg(round)
                    .arg(maxTableRows)
                    .arg(maxRound);
        }
    }
    return level;
}

} // namespace mw
