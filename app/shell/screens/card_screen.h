#pragma once

#include "app/shell/screens/screen.h"

namespace mw {

/// A card in the middle of the dimmed game: a heading, then whatever is added.
class CardScreen : public Screen {
    Q_OBJECT

public:
    explicit CardScreen(const QString& heading, int width = 380);

    void addText(const QString& text, const char* role = "muted");
    QPushButton* addButton(const char* name, const QString& text, const std::function<void()>& action);
    QBoxLayout& body() { return *m_body; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QBoxLayout* m_body;
};

/// A card that only tells something.
CardScreen* messageCard(const QString& heading, const QString& text);
/// The same, for something that went wrong. `mend`, if any, gets a button that offers the editor.
CardScreen* errorCard(const QString& heading, const QString& text, const std::function<void()>& mend = {});

} // namespace mw
