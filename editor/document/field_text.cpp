#include "editor/document/field_text.h"

#include "engine/formats/translate.h"
#include "engine/level/message.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <cmath>
#include <map>

namespace mw {
namespace {

std::optional<int> parseTypedNumber(const Field& field, const QString& word) {
    bool isNumber = false;
    const double value =
        field.hasDecimals() ? std::round(word.toDouble(&isNumber) * thousandths) : word.toInt(&isNumber);
    if (isNumber && value >= field.least && value <= field.most)
        return static_cast<int>(value);
    return std::nullopt;
}

/// What people say for a value of 0. Empty where they say 0.
QString zeroWord(const Field& field) {
    static const std::map<std::string_view, const char*> words{
        {"time_limit_seconds", translatable("no limit")},
        {"fright_seconds", translatable("no fright")},
        {"elroy_dots", translatable("never")},
        {"release_dots", translatable("at once")},
        {"extra_life_at", translatable("never")},
        {"relentless_dots", translatable("off")},
        {"turn_buffer_seconds", translatable("off")},
        {"corner_window", translatable("off")},
    };
    return words.contains(field.key) ? tr(words.at(field.key)) : QString();
}

bool fitsShape(Shape shape, qsizetype count) {
    return shape == Shape::List || count == (shape == Shape::Pair ? 2 : 1);
}

/// "%", "s" or "dots"; empty for a bare count.
QString unitText(const Field& field) {
    switch (field.unit) {
    case Unit::Percent:
        return tr("%");
    case Unit::Seconds:
        return tr("s", "seconds");
    case Unit::Dots:
        return tr("dots");
    case Unit::Distance:
    case Unit::Tiles:
        return tr("tiles");
    default:
        return {};
    }
}

} // namespace

QString fieldTip(const Field& field) {
    static const std::map<std::string_view, const char*> arcadeTerms{
        {"elroy_dots", translatable("Elroy dots")},
        {"elroy_speed", translatable("Elroy speed")},
        {"fright_seconds", translatable("Fright time")},
        {"waves", translatable("Scatter and chase waves")},
        {"release_dots", translatable("Personal dot counters")},
        {"release_dots_after_death", translatable("Global dot counter")},
        {"up_overflow", translatable("Up overflow")},
        {"corner_window", translatable("Cornering")},
        {"pass_through", translatable("Pass-through")},
        {"house_quirk", translatable("House quirk")},
    };
    QStringList lines{tr(field.help)};
    if (const auto term = arcadeTerms.find(field.key); term != arcadeTerms.end())
        lines << tr("Arcade term: %1").arg(tr(term->second));
    lines << tr("In the file: %1").arg(QString::fromUtf8(field.key));
    return lines.join('\n');
}

QString rangeText(const Field& field) {
    const bool decimals = field.hasDecimals();
    const std::array patterns{
        decimals ? tr("a number from %1 to %2") : tr("a whole number from %1 to %2"),
        decimals ? tr("two numbers from %1 to %2") : tr("two whole numbers from %1 to %2"),
        decimals ? tr("a list of numbers from %1 to %2") : tr("a list of whole numbers from %1 to %2"),
    };
    const QString most = valuesText(field, {field.most}) + ' ' + unitText(field);
    return patterns[ordinal(field.shape)].arg(valuesText(field, {field.least}), most.trimmed());
}

QString valuesText(const Field& field, const Values& values) {
    if (values.empty())
        return tr("none");
    QStringList words;
    for (const int value : values)
        words << QString::fromStdString(spell(field, value));
    return words.join(", ");
}

QString shownValues(const Field& field, const Values& values) {
    if (values.empty())
        return valuesText(field, values);
    if (std::ranges::count(values, 0) == std::ssize(values) && !zeroWord(field).isEmpty())
        return zeroWord(field);
    return (valuesText(field, values) + ' ' + unitText(field)).trimmed();
}

Result<Values, QString> parseValues(const Field& field, const QString& text) {
    static const QRegularExpression separators(R"([\s,;\[\]]+)");
    constexpr qsizetype mostQuoted = 30;
    if (field.shape == Shape::List && text == valuesText(field, {}))
        return Values();
    if (!text.isEmpty() && text.compare(zeroWord(field), Qt::CaseInsensitive) == 0)
        return Values(field.shape == Shape::Pair ? 2 : 1, 0);
    const QString quoted = text.size() > mostQuoted ? text.left(mostQuoted) + "…" : text;
    const QString refusal = tr("%1 takes %2, not “%3”.").arg(tr(field.label), rangeText(field), quoted);
    const QStringList words = QString(text).remove(unitText(field)).split(separators, Qt::SkipEmptyParts);
    if (!fitsShape(field.shape, words.size()))
        return refusal;
    Values values;
    for (const QString& word : words) {
        const std::optional<int> value = parseTypedNumber(field, word);
        if (!value)
            return refusal;
        values.push_back(*value);
    }
    return values;
}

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
    // Writing down an inherited value would block the preset's changes in later rounds.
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
                return tr("Round %1: %2").arg(round.value()).arg(*cause);
            if (round > maxRound || std::ssize(level.table) > maxTableRows)
                return tr("Round %1: a table holds at most %2 rounds, up to round %3.")
                    .arg(round.value())
                    .arg(maxTableRows)
                    .arg(maxRound);
        }
    }
    return level;
}

} // namespace mw
