#include "engine/import/legend.h"

#include "engine/formats/translate.h"
#include "engine/formats/yaml/scan.h"
#include "engine/import/grid.h"

#include <QRegularExpression>
#include <QStringList>

namespace mw {

std::optional<Meaning> usualMeaningOf(char32_t symbol) {
    static const std::map<char32_t, Meaning> usual{
        {'#', Meaning::Wall},      {' ', Meaning::Floor},  {'_', Meaning::Floor}, {'.', Meaning::Dot},
        {'o', Meaning::Energizer}, {'P', Meaning::Player}, {'G', Meaning::Ghost}, {'-', Meaning::Door},
        {'H', Meaning::House},     {'T', Meaning::Tunnel}, {'F', Meaning::Fruit}, {'~', Meaning::Void}};
    const auto found = usual.find(symbol);
    return found == usual.end() ? std::nullopt : std::optional(found->second);
}

Result<CellLegend, QString> parseCellLegend(const QString& list) {
    // A symbol of one character may itself be a comma, an equals sign or a space.
    static const QRegularExpression entry(R"(\G *?(.|[^, ][^,]*?)=([^,=]+)(?:,|\z))");
    QStringList names;
    for (const std::string_view key : meaningKeys)
        names << QString::fromUtf8(key);

    CellLegend legend;
    for (qsizetype at = 0; at < list.size();) {
        const QRegularExpressionMatch match = entry.match(list, at);
        if (!match.hasMatch())
            return tr("“%1” is not one symbol and its meaning, as in X=wall.").arg(list.mid(at).section(',', 0, 0));
        const qsizetype meaning = names.indexOf(match.captured(2).trimmed().toLower());
        if (meaning < 0)
            return tr("“%1” is not a meaning. Choose from: %2.").arg(match.captured(2), names.join(", "));
        const QString symbol = match.capturedLength(1) > 1 ? match.captured(1).trimmed() : match.captured(1);
        if (!legend.meanings.emplace(symbol, static_cast<Meaning>(meaning)).second)
            return tr("“%1” is given a meaning twice.").arg(symbol);
        at = match.capturedEnd();
    }
    if (const auto rest = legend.meanings.extract("else"))
        legend.otherwise = rest.mapped();
    return legend;
}

QString legendText(const CellLegend& legend) {
    QStringList entries;
    for (const auto& [symbol, meaning] : legend.meanings)
        entries << symbol + '=' + QString::fromUtf8(meaningKeys[ordinal(meaning)]);
    if (legend.otherwise)
        entries << "else=" + QString::fromUtf8(meaningKeys[ordinal(*legend.otherwise)]);
    return entries.join(',');
}

QString cellText(const QString& symbol) {
    const auto characters = symbol.toUcs4();
    return characters.size() == 1 ? symbolText(characters.front()) : excerpt(symbol.toStdString());
}

QString symbolText(char32_t symbol) {
    if (symbol == ' ')
        return tr("space");
    if (QChar::isPrint(symbol) && !QChar::isSpace(symbol))
        return QString::fromUcs4(&symbol, 1);
    return "U+" + QString::number(symbol, 16).toUpper().rightJustified(4, '0');
}

} // namespace mw
