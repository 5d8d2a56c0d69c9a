#include "editor/platform/keymap.h"

#include <string_view>

namespace mw {

Keymap::Keymap(quint32 firstCode) {
    // A PC keyboard numbers its keys row by row.
    const std::map<quint32, std::string_view> rows{
        {2, "1234567890-="}, {16, "QWERTYUIOP[]"}, {30, "ASDFGHJKL;'`"}, {43, "\\ZXCVBNM,./"}};
    for (const auto& [first, row] : rows)
        for (quint32 index = 0; index < row.size(); ++index)
            m_places[firstCode + first + index] = static_cast<Qt::Key>(row[index]);
}

std::optional<Qt::Key> Keymap::placeOf(quint32 scanCode) const {
    const auto found = m_places.find(scanCode);
    return found != m_places.end() ? std::optional(found->second) : std::nullopt;
}

KeyboardLayout Keymap::layoutThatTypes(const std::function<char32_t(quint32 scanCode)>& letterOf) const {
    KeyboardLayout layout;
    for (const auto& [code, place] : m_places)
        if (const char32_t letter = letterOf(code); QChar::isPrint(letter))
            layout[place] = static_cast<Qt::Key>(QChar::toUpper(letter));
    return layout;
}

} // namespace mw
