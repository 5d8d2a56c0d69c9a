#pragma once

#include "editor/ui/guarded_save.h"

namespace mw::test {

/// Stands in for the user during a save.
struct ScriptedAnswers : SaveQuestions {
    explicit ScriptedAnswers(QString wanted = {}, Answer reply = Answer::Cancel)
        : name(std::move(wanted)), answer(reply) {}

    QString askForName(const FileKind&, const QString&) const override { return name; }
    Answer askToReplace(const QString& path, Obstacle obstacle) const override {
        asked.push_back(obstacle);
        return whileAsked ? whileAsked(path) : answer;
    }

    QString name;
    Answer answer;
    /// If set, it gives the answer.
    std::function<Answer(const QString&)> whileAsked;
    mutable std::vector<Obstacle> asked;
};

} // namespace mw::test
