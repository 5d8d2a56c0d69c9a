#include "engine/io/import/legend.h"

#include "engine/io/translate.h"

#include <QRegularExpression>
#include <QStringList>

namespace mw {

std::optional<Meaning> usualMeaningOf(char32_t symbol) {
    static const Legend usual{{'#', Meaning::Wall},   {' ', Meaning::Floor},     {'_', Meaning::Floor},
                              {'.', Meaning::Dot},    {'o', Meaning::Energizer}, {'P', Meaning::Player},
                              {'G', Meaning::Ghost},  {'-', Meaning::Door},      {'H', Meaning::House},
                              {'T', Meaning::Tunnel}, {'F', Meaning::Fruit},     {'~', Meaning::Void}};
    const auto found = usual.find(symbol);
    return found == usual.end() ? std::nullopt : std::optional(found->second);
}

Result<Legend, QString> parseLegend(const QString& list) {
    // The symbol may itself be a comma, an equals sign or a space.
    static const QRegularExpression entry(R"(\G *?(.)=([^,=]+)(?:,|\z))");
    QStringList names;
    for (const std::string_view key : meaningKeys)
        names << QString::fromUtf8(key);

    Legend legend;
    for (qsizetype at = 0; at < list.size();) {
        const QRegularExpressionMatch match = entry.match(list, at);
        if (!match.hasMatch())
            return tr("“%1” is not one symbol and its meaning, as in X=wall.").arg(list.mid(at).section(',', 0, 0));
        const qsizetype meaning = names.indexOf(match.captured(2).trimmed().toLower());
        if (meaning < 0)
            return tr("“%1” is not a meaning. Choose from: %2.").arg(match.captured(2), names.join(", "));
        if (!legend.emplace(match.captured(1).toUcs4().front(), static_cast<Meaning>(meaning)).second)
            return tr("“%1” is given a meaning twice.").arg(match.captured(1));
        at = match.capturedEnd();
    }
    return legend;
}

QString symbolText(char32_t symbol) {
    if (symbol == ' ')
        return tr("space");
    if (QChar::isPrint(symbol) && !QChar::isSpace(symbol))
        return QString::fromUcs4(&symbol, 1);
    return "U+" + QString::number(symbol, 16).toUpper().rightJustified(4, '0');
}

} // namespace mw
