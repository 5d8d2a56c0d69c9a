#include "editor/analysis/analysis_text.h"

#include "editor/ui/look.h"

#include <array>

namespace mw {

QString AnalysisText::name(Heat heat) {
    return std::array{tr("Deaths"), tr("Ghost traffic"), tr("Last dots")}[ordinal(heat)];
}

QString AnalysisText::help(Heat heat) {
    return std::array{tr("Shows on the maze where the bot lost its lives."),
                      tr("Shows on the maze where the ghosts spent their time."),
                      tr("Shows on the maze which dots the bot left till last, or never ate.")}[ordinal(heat)];
}

QColor skillColor(Skill skill) {
    constexpr std::array colors{look::success, look::accent, QColor(0x7f, 0xa8, 0xff)};
    return colors[ordinal(skill)];
}

} // namespace mw
