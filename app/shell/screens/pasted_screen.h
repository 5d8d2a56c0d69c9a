#pragma once

#include "app/shell/screens/screen.h"
#include "engine/formats/files.h"
#include "engine/level/level.h"
#include "engine/level/result.h"
#include "engine/render/theme.h"
#include "engine/sim/game.h"
#include "engine/text_edit/level_text.h"

namespace mw {

/// A level that came by the clipboard, and what can be done with it.
class PastedScreen : public Screen {
    Q_OBJECT

public:
    PastedScreen(const LevelText& pasted, const Theme& theme, QString levelFolder);

signals:
    void playRequested(std::shared_ptr<const mw::Course> course);
    void editRequested(const QByteArray& text);

private:
    void addDescription(QBoxLayout& column);
    void addButtons(QBoxLayout& column);
    void keep();
    void showStatus(const QString& text, const char* role);

    Level m_level;
    /// With its comments and unknown keys.
    QByteArray m_text;
    QString m_levelFolder;
    QLabel* m_status;
};

} // namespace mw
