#include "engine/import/legend.h"

#include "engine/formats/translate.h"
#include "engine/formats/yaml/scan.h"
#include "engine/import/grid.h"

#include <QLocale>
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

QString canonicalSymbol(const QString& symbol) {
    // A bare `1e1` or `1f` is left alone, as it may be a tile's code in hexadecimal.
    static const QRegularExpression number(
        R"(\A(?:(0x[\da-f]{1,12}|0b[01]{3,32})[ul]*|([-+]?\d{1,15})[ul]*|([-+]?\d{1,15}(?:\.\d*(?:e[-+]?\d\d?)?|e[-+]\d\d?))f?)\z)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = symbol.size() > 1 ? number.match(symbol) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return symbol;
    const QString digits = match.captured(match.lastCapturedIndex());
    if (match.lastCapturedIndex() == 1)
        return QString::number(digits.toLongLong(nullptr, 0));
    return QString::number(digits.toDouble() + 0.0, 'f', QLocale::FloatingPointShortest);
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
        const auto given = static_cast<Meaning>(meaning);
        if (legend.meanings.emplace(canonicalSymbol(symbol), given).first->second != given)
            return tr("“%1” is given a meaning twice.").arg(symbol);
        at = match.capturedEnd();
    }
    // Messages call it so.
    if (legend.meanings.contains("space"))
        legend.meanings.emplace(" ", legend.meanings.at("space"));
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
