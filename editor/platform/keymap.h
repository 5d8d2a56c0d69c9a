#pragma once

#include <QChar>
#include <Qt>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace mw {

/// What each place on the keyboard types without Shift. A place is named by the key that a US keyboard has there.
/// Dead keys are left out.
using KeyboardLayout = std::map<Qt::Key, Qt::Key>;

/// What the window system knows of the keyboard, which Qt has no public way to ask.
class Keymap {
public:
    /// Null where the window system is not one that we can ask. It needs the application to exist.
    static std::unique_ptr<Keymap> ofThisSystem();

    virtual ~Keymap() = default;

    /// None for arrows and other keys that no layout moves.
    std::optional<Qt::Key> placeOf(quint32 scanCode) const;
    /// The layout in use, or all of the user's layouts where the system does not tell which is in use.
    virtual std::vector<KeyboardLayout> possibleLayouts() = 0;

protected:
    /// `firstCode` is what the system adds to the keyboard's own scan codes.
    explicit Keymap(quint32 firstCode);

    /// `letterOf` gives 0 for a key that types nothing.
    KeyboardLayout layoutThatTypes(const std::function<char32_t(quint32 scanCode)>& letterOf) const;

private:
    std::map<quint32, Qt::Key> m_places;
};

} // namespace mw
