#include "editor/widgets/analysis/analysis_text.h"

#include "editor/ui/look.h"

#include <algorithm>

namespace mw {

QString AnalysisText::name(Skill skill) {
    return std::array{tr("Novice"), tr("Regular"), tr("Expert")}[ordinal(skill)];
}

QString AnalysisText::bot(Skill skill) {
    return std::array{tr("novice bot"), tr("regular bot"), tr("expert bot")}[ordinal(skill)];
}

QString AnalysisText::name(Heat heat) {
    return std::array{tr("Deaths"), tr("Ghost traffic"), tr("Last dots")}[ordinal(heat)];
}

QString AnalysisText::help(Heat heat) {
    return std::array{tr("Shows on the maze where the bot lost its lives."),
                      tr("Shows on the maze where the ghosts spent their time."),
                      tr("Shows on the maze which dots the bot left till last, or never ate.")}[ordinal(heat)];
}

QString AnalysisText::percent(double share) {
    return tr("%1%").arg(std::clamp(qRound(share * 100), share > 0 ? 1 : 0, share < 1 ? 99 : 100));
}

QStringList AnalysisText::changes(const Tallies& before, const Tallies& after) {
    QStringList moved;
    for (const Skill skill : allSkills) {
        const Tally& was = before[ordinal(skill)];
        const Tally& is = after[ordinal(skill)];
        if (differsBeyondNoise(was, is))
            moved << tr("%1: %2 → %3").arg(bot(skill), percent(was.clearRate()), percent(is.clearRate()));
    }
    return moved;
}

QColor skillColor(Skill skill) {
    constexpr std::array colors{look::success, look::accent, QColor(0x7f, 0xa8, 0xff)};
    return colors[ordinal(skill)];
}

} // namespace mw
