#include "engine/render/user_text.h"

#include <QStringList>

#include <algorithm>
#include <array>

namespace mw {
namespace {

constexpr QChar isolateStart(0x2068);
constexpr QChar isolateEnd(0x2069);

bool forcesDirection(char32_t sign) {
    constexpr std::array forcing{QChar::DirLRE, QChar::DirRLE, QChar::DirLRO, QChar::DirRLO,
                                 QChar::DirPDF, QChar::DirLRI, QChar::DirRLI};
    return std::ranges::find(forcing, QChar::direction(sign)) != forcing.end();
}

bool readsRightToLeft(char32_t sign) {
    const QChar::Direction direction = QChar::direction(sign);
    return direction == QChar::DirR || direction == QChar::DirAL || direction == QChar::DirAN;
}

} // namespace

QString legible(const QString& text) {
    constexpr int mostMarks = 4;
    std::u32string kept;
    int marks = 0;
    for (const char32_t sign : text.toStdU32String()) {
        const QChar::Category category = QChar::category(sign);
        const bool stacks = category == QChar::Mark_NonSpacing || category == QChar::Mark_Enclosing;
        // An invisible code between two marks does not end their stack.
        if (!stacks && category != QChar::Other_Format)
            marks = 0;
        if (stacks ? ++marks <= mostMarks : !forcesDirection(sign))
            kept += sign;
    }
    return QString::fromStdU32String(kept);
}

QString isolated(const QString& text) {
    QStringList lines =
        legible(text).remove(isolateStart).remove(isolateEnd).replace(QChar::ParagraphSeparator, u'\n').split(u'\n');
    for (QString& line : lines)
        if (std::ranges::any_of(line.toStdU32String(), readsRightToLeft))
            line = isolateStart + line + isolateEnd;
    return lines.join(u'\n');
}

QString isolatedLine(const std::string& text) {
    return isolated(QString::fromStdString(text).simplified());
}

} // namespace mw
