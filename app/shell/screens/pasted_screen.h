#pragma once

#include "app/shell/screens/screen.h"
#include "engine/render/theme.h"
#include "engine/sim/game.h"

namespace mw {

/// A level that came as a share code, and what can be done with it.
class PastedScreen : public Screen {
    Q_OBJECT

public:
    PastedScreen(Level level, const Theme& theme, QString levelFolder);

signals:
    void playRequested(std::shared_ptr<const mw::Course> course);
    void editRequested(const mw::Level& level);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void addDescription(QBoxLayout& column);
    void addButtons(QBoxLayout& column);
    void keep();
    void tell(const QString& text, const char* role);

    Level m_level;
    QString m_levelFolder;
    QLabel* m_news;
};

} // namespace mw
