#include "editor/ui/keyboard.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPointer>
#include <QWindow>
// Qt has no public way to ask what a key types.
#include <private/qkeymapper_p.h>

#include <algorithm>
#include <string_view>

namespace mw {
namespace {

/// The places by their scan code under X11 and Wayland.
const std::map<quint32, Qt::Key>& placesByScanCode() {
    static const auto places = [] {
        const std::map<quint32, std::string_view> rows{
            {10, "1234567890-="}, {24, "QWERTYUIOP[]"}, {38, "ASDFGHJKL;'`"}, {51, "\\ZXCVBNM,./"}};
        std::map<quint32, Qt::Key> all;
        for (const auto& [first, row] : rows)
            for (quint32 index = 0; index < row.size(); ++index)
                all[first + index] = static_cast<Qt::Key>(row[index]);
        return all;
    }();
    return places;
}

bool isDigitKey(Qt::Key key) {
    return key >= Qt::Key_0 && key <= Qt::Key_9;
}

/// Whether the program may have a use of its own for the symbol.
bool isUsKey(Qt::Key symbol) {
    return symbol == Qt::Key_Plus ||
           std::ranges::any_of(placesByScanCode(), [symbol](const auto& place) { return place.second == symbol; });
}

/// Qt gives a key as a number before 6.7, and as a QKeyCombination since.
template <typename Combination>
Qt::Key keyOfCombination(Combination combination) {
    if constexpr (std::is_same_v<Combination, int>)
        return QKeyCombination::fromCombined(combination).key();
    else
        return combination.key();
}

/// A menu shows what follows a tab in place of the shortcut.
void nameKeysIn(const QMenu& menu) {
    for (QAction* action : menu.actions()) {
        const QKeySequence keys = action->shortcut();
        if (keys.isEmpty() || (Keyboard::instance().pressedFor(keys) == keys && !action->text().contains('\t')))
            continue;
        // Otherwise its buttons would show the key too.
        action->setIconText(action->iconText());
        action->setText(action->text().section('\t', 0, 0) + '\t' + keyName(keys).replace('&', "&&"));
    }
}

} // namespace

Keyboard& Keyboard::instance() {
    static QPointer<Keyboard> keyboard;
    if (!keyboard)
        keyboard = new Keyboard(qApp);
    return *keyboard;
}

Keyboard::Keyboard(QObject* parent)
    : QObject(parent), m_knowsScanCodes(QGuiApplication::platformName() == "xcb" ||
                                        QGuiApplication::platformName().startsWith("wayland")) {
    readLayout();
    parent->installEventFilter(this);
}

std::optional<Qt::Key> Keyboard::placeOf(const QKeyEvent& event) const {
    const auto found = placesByScanCode().find(event.nativeScanCode());
    return m_knowsScanCodes && found != placesByScanCode().end() ? std::optional(found->second) : std::nullopt;
}

Qt::Key Keyboard::placeOf(Qt::Key symbol) const {
    const auto found = std::ranges::find_if(m_symbols, [symbol](const auto& key) { return key.second == symbol; });
    return found != m_symbols.end() ? found->first : symbol;
}

Qt::Key Keyboard::symbolAt(Qt::Key place) const {
    const auto found = m_symbols.find(place);
    return found != m_symbols.end() ? found->second : place;
}

QKeySequence Keyboard::pressedFor(const QKeySequence& keys) const {
    if (keys.isEmpty() || !goesByPlace(keys[0].key()))
        return keys;
    return QKeyCombination(keys[0].keyboardModifiers(), symbolAt(keys[0].key()));
}

bool Keyboard::goesByPlace(Qt::Key place) const {
    if (symbolAt(place) == place)
        return false;
    if (isDigitKey(place))
        return true;
    // The digits have their row to themselves, so AZERTY's minus, which is on the 6, needs another key.
    const bool isElsewhere = placeOf(place) != place && !isDigitKey(placeOf(place));
    const bool isLetter = place >= Qt::Key_A && place <= Qt::Key_Z;
    return !isElsewhere && (isLetter || !isUsKey(symbolAt(place)));
}

void Keyboard::readLayout() {
    if (!m_knowsScanCodes)
        return;
    std::map<Qt::Key, Qt::Key> symbols;
    for (const auto& [scanCode, place] : placesByScanCode()) {
        QKeyEvent press(QEvent::KeyPress, 0, Qt::NoModifier, scanCode, 0, 0);
        const auto keys = QKeyMapper::possibleKeys(&press);
        // The keys that type nothing begin at Escape.
        if (!keys.isEmpty() && keyOfCombination(keys.first()) < Qt::Key_Escape)
            symbols[place] = keyOfCombination(keys.first());
    }
    if (std::exchange(m_symbols, symbols) != symbols)
        emit changed();
}

bool Keyboard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Polish)
        if (const auto* menu = qobject_cast<QMenu*>(watched))
            connect(menu, &QMenu::aboutToShow, this, [menu] { nameKeysIn(*menu); });
    if (!watched->isWindowType() || !event->spontaneous())
        return false;
    // X11 does not announce a new layout, so it is read whenever the user may have come from changing it.
    switch (event->type()) {
    case QEvent::FocusIn:
    case QEvent::Enter:
        readLayout();
        return false;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease: {
        auto& key = static_cast<QKeyEvent&>(*event);
        // While AltGr is down, the layout reads as its third level.
        if (key.key() == Qt::Key_AltGr || key.modifiers().testFlag(Qt::GroupSwitchModifier))
            return false;
        const auto place = placeOf(key);
        // A key with no place may be the one that switches layouts, which it has done by its release.
        const bool isArrow = key.key() >= Qt::Key_Left && key.key() <= Qt::Key_Down;
        const bool mayHaveSwitched = key.type() == QEvent::KeyRelease && !isArrow;
        if (!key.isAutoRepeat() && (place ? symbolAt(*place) != key.key() : mayHaveSwitched))
            readLayout();
        return redirect(static_cast<QWindow&>(*watched), key);
    }
    default:
        return false;
    }
}

bool Keyboard::redirect(QWindow& window, QKeyEvent& event) const {
    const auto place = placeOf(event);
    if (!place || event.key() != symbolAt(*place) || !goesByPlace(*place))
        return false;
    if (event.type() == QEvent::ShortcutOverride) {
        // A shortcut on the symbol itself comes first, unless it would hide one on a digit.
        const bool hidesDigit = isDigitKey(*place) && event.modifiers().testFlag(Qt::ControlModifier);
        event.setAccepted(hidesDigit);
        return hidesDigit;
    }
    // An open menu finds its underlined letters by the text.
    const bool isInMenu = qobject_cast<QMenu*>(QApplication::activePopupWidget()) != nullptr;
    QKeyEvent byPlace(event.type(), *place, event.modifiers(), event.nativeScanCode(), event.nativeVirtualKey(),
                      event.nativeModifiers(), isInMenu ? QString(QChar(*place)) : event.text(), event.isAutoRepeat());
    QCoreApplication::sendEvent(&window, &byPlace);
    return true;
}

QString keyName(const QKeySequence& keys) {
    return Keyboard::instance().pressedFor(keys).toString(QKeySequence::NativeText);
}

void followKeyboard(QObject* owner, const std::function<void()>& nameKeys) {
    QObject::connect(&Keyboard::instance(), &Keyboard::changed, owner, nameKeys);
    nameKeys();
}

} // namespace mw
