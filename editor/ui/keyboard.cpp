#include "editor/ui/keyboard.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPointer>
#include <QWindow>

#include <algorithm>

namespace mw {
namespace {

bool isDigitKey(Qt::Key key) {
    return key >= Qt::Key_0 && key <= Qt::Key_9;
}

/// Whether the program may have a use of its own for the symbol.
bool isUsKey(Qt::Key symbol) {
    const bool isLetter = symbol >= Qt::Key_A && symbol <= Qt::Key_Z;
    return isLetter || isDigitKey(symbol) || QStringView(u"+-=[];'`\\,./").contains(static_cast<char16_t>(symbol));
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

Keyboard::Keyboard(QObject* parent) : QObject(parent), m_keymap(Keymap::ofThisSystem()) {
    readLayout();
    parent->installEventFilter(this);
}

std::optional<Qt::Key> Keyboard::placeOf(const QKeyEvent& event) const {
    return m_keymap ? m_keymap->placeOf(event.nativeScanCode()) : std::nullopt;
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

void Keyboard::readLayout(const std::optional<KeyboardLayout::value_type>& typed) {
    const std::vector<KeyboardLayout> layouts = m_keymap ? m_keymap->possibleLayouts() : std::vector<KeyboardLayout>();
    // Of several layouts, the one in use is that which typed the last key, or else the one that we had.
    const auto likelihood = [&](const KeyboardLayout& layout) {
        return std::pair(typed && std::ranges::count(layout, *typed) > 0, layout == m_symbols);
    };
    const auto layout = std::ranges::max_element(layouts, {}, likelihood);
    if (layout != layouts.end() && std::exchange(m_symbols, *layout) != *layout)
        emit changed();
}

void Keyboard::followLayoutOf(const QKeyEvent& key) {
    if (key.isAutoRepeat())
        return;
    if (const auto place = placeOf(key)) {
        // A modifier may change the symbol, so only a bare key shows the layout.
        if (key.modifiers() == Qt::NoModifier && symbolAt(*place) != key.key())
            readLayout({{*place, static_cast<Qt::Key>(key.key())}});
        return;
    }
    // A key with no place may be the one that switches layouts, which it has done by its release.
    const bool isArrow = key.key() >= Qt::Key_Left && key.key() <= Qt::Key_Down;
    if (key.type() == QEvent::KeyRelease && !isArrow)
        readLayout();
}

bool Keyboard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Polish)
        if (const auto* menu = qobject_cast<QMenu*>(watched))
            connect(menu, &QMenu::aboutToShow, this, [menu] { nameKeysIn(*menu); });
    if (!watched->isWindowType() || !event->spontaneous())
        return false;
    // Qt does not announce a new layout, so the layout is read whenever the user may have come from changing it.
    switch (event->type()) {
    case QEvent::FocusIn:
    case QEvent::Enter:
        readLayout();
        return false;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease: {
        auto& key = static_cast<QKeyEvent&>(*event);
        followLayoutOf(key);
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
                      event.nativeModifiers(), isInMenu ? QString(QChar(static_cast<char16_t>(*place))) : event.text(),
                      event.isAutoRepeat());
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
