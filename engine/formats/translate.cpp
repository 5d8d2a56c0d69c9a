#include "engine/formats/translate.h"

#include <QCoreApplication>

namespace mw {

QString tr(const char* text, const char* disambiguation, int count) {
    return QCoreApplication::translate("mw", text, disambiguation, count);
}

QString toText(const Message& message) {
    const QString pattern = tr(message.pattern);
    QString text;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : 0;
        if (number >= 1 && number <= std::ssize(message.arguments)) {
            text += QString::fromStdString(message.arguments[number - 1]);
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

} // namespace mw
