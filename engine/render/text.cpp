#include "engine/render/text.h"

#include <QDir>
#include <QFontDatabase>
#include <QLibraryInfo>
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

QFont plainFont() {
    // A download carries the files, and its qt.conf says where. A system's package depends on them.
    for (const QFileInfo& file : QDir(QLibraryInfo::path(QLibraryInfo::DataPath) + "/fonts").entryInfoList({"*.ttf"}))
        QFontDatabase::addApplicationFont(file.filePath());
    QFont font;
    font.setFamily("DejaVu Sans");
    return font;
}

QFont codeFont() {
    QFont font("DejaVu Sans Mono", QFont().pointSize());
    font.setStyleHint(QFont::Monospace);
    return font;
}

QFont displayFont(qreal pixelSize) {
    static const QStringList families =
        QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFont(typefacePath));
    QFont font;
    if (!families.isEmpty()) {
        font.setFamilies(families);
        font.setHintingPreference(QFont::PreferVerticalHinting);
    }
    font.setBold(true);
    font.setPixelSize(qMax(1, qRound(pixelSize * (families.isEmpty() ? 1 : 1.12))));
    return font;
}

} // namespace mw
