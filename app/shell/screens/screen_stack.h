#pragma once

#include "app/shell/screens/screen.h"

#include <QPointer>

#include <vector>

namespace mw {

/// The open screens. Only the top one shows, and going back closes it.
class ScreenStack : public QObject {
    Q_OBJECT

public:
    /// The screens become children of `page`.
    explicit ScreenStack(QWidget& page);

    /// Each of these takes its screens over, and passes by a null one.
    void push(Screen* screen);
    /// Closes the screen and all above it, and opens `next` in their place.
    void close(const Screen& screen, Screen* next = nullptr);
    /// Closes them all, and opens these from the bottom up.
    void reset(const std::vector<Screen*>& screens);

    /// Null while there is none.
    Screen* top() const { return m_entries.empty() ? nullptr : m_entries.back().screen; }
    /// From the top down.
    template <typename Kind>
    std::vector<Kind*> all() const {
        std::vector<Kind*> found;
        for (auto entry = m_entries.rbegin(); entry != m_entries.rend(); ++entry)
            if (auto* screen = qobject_cast<Kind*>(entry->screen))
                found.push_back(screen);
        return found;
    }

signals:
    /// Comes before the new top screen shows.
    void changed();

private:
    struct Entry {
        Screen* screen;
        /// What had the keyboard when the screen was covered.
        QPointer<QWidget> focus;
    };

    /// Keeps the lowest `kept` screens.
    void change(std::size_t kept, const std::vector<Screen*>& added);

    QWidget& m_page;
    std::vector<Entry> m_entries;
};

} // namespace mw
