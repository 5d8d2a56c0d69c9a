#include "editor/document/document.h"

#include "editor/document/ghost_edits.h"
#include "engine/formats/files.h"
#include "engine/formats/translate.h"
#include "engine/level/validate.h"
#include "engine/render/text.h"

#include <algorithm>
#include <utility>

namespace mw {
namespace {

Level levelToBeginWith(const NewLevel& wanted) {
    if (wanted.kind == NewMaze::ForGoal) {
        const QString path = ":/starters/" + QString::fromUtf8(goalKeys[ordinal(wanted.goal)]) + ".yaml";
        return LevelText::read(*readFile(path))->level();
    }
    const int width = wanted.tiles.width();
    const int height = wanted.tiles.height();
    if (wanted.kind == NewMaze::Grid)
        return starterLevel(width, height);
    if (wanted.kind == NewMaze::FromSeed)
        return wanted.varied ? *wanted.varied : generateLevel(wanted.seed, width, height);
    return blankLevel(width, height, wanted.kind == NewMaze::Solid ? Tile::Wall : Tile::Floor);
}

} // namespace

void Choice::setRound(TableRound round) {
    if (std::exchange(m_round, round) != round)
        emit roundChanged(round);
}

void Choice::setGhost(GhostIndex ghost) {
    if (std::exchange(m_ghost, ghost) != ghost)
        emit ghostChanged();
}

void Choice::setArea(const QRect& area) {
    if (std::exchange(m_area, area) != area)
        emit areaChanged();
}

void Choice::setLevel(Slot level, TableRound firstRound) {
    const bool startsElsewhere = std::exchange(m_firstRound, firstRound) != firstRound;
    if (std::exchange(m_level, level) == level) {
        if (startsElsewhere)
            setRound(firstRound);
        return;
    }
    emit levelChanged();
    setRound(firstRound);
    setGhost(0);
    setArea({});
}

void Choice::reset(TableRound firstRound) {
    setLevel(0, firstRound);
    setGhost(0);
    setArea({});
}

namespace {

/// The first level that differs, where two campaigns are of one length.
std::optional<Slot> levelThatChanged(const Campaign& before, const Campaign& after) {
    if (before.levels.size() != after.levels.size() || before.levels == after.levels)
        return std::nullopt;
    return Slot(std::ranges::mismatch(before.levels, after.levels).in1 - before.levels.begin());
}

/// Something for the canvas to show: the text without its faulty line, or up to it, or else an empty room.
LevelText readablePart(const QByteArray& text, const FileError& error) {
    QByteArrayList lines = text.split('\n');
    const qsizetype faulty = std::clamp<qsizetype>(error.place.line, 1, lines.size()) - 1;
    lines.removeAt(faulty);
    for (const QByteArrayList& kept : {lines, lines.first(faulty)})
        if (auto read = LevelText::readChoosing(kept.join('\n'), 0))
            return std::move(*read);
    return newLevelText({.kind = NewMaze::Empty});
}

} // namespace

Document::Document() : m_read(newLevelText({})) {
    m_history.start(m_read.text());
    refresh();
}

QByteArray Document::draftText() const {
    if (!m_draft)
        return text();
    const auto result = written(*m_draft);
    return result ? result->text() : text();
}

void Document::chooseLevel(Slot index) {
    commitDraft();
    if (index != chosenLevel() && !refusesEdits())
        show(index);
}

void Document::replace(const QByteArray& text) {
    m_draft.reset();
    emit draftEnded();
    m_borrowed.clear();
    m_history.start(text);
    auto parsed = LevelText::readChoosing(text, 0);
    m_parseError = parsed ? std::nullopt : std::optional(parsed.error());
    m_read = parsed ? std::move(*parsed) : readablePart(text, parsed.error());
    refresh();
    m_choice.reset(firstRoundInSlot(level(), 0));
    if (isCampaign())
        m_choice.setRound(m_choice.firstRound());
    emit replaced();
}

void Document::edit(Level level, const QString& label) {
    commitDraft();
    if (level != committedLevel() && !refusesEdits())
        commit({withoutFallenProps(std::move(level), committedLevel()), label, {}});
}

void Document::rewrite(const Rewrite& change, const QString& label) {
    commitDraft();
    if (!refusesEdits())
        commit({committedLevel(), label, change});
}

void Document::takeText(const QByteArray& wholeText, const QString& label) {
    if (wholeText == text())
        return;
    if (m_draft)
        commitDraft();
    const Slot chosenBefore = chosenLevel();
    const auto typed = m_read.withText(wholeText);
    const Slot chosen =
        typed ? levelThatChanged(campaign(), typed->campaign()).value_or(typed->chosen()) : chosenBefore;
    if (typed)
        m_read = *typed;
    m_history.addTyping(wholeText, label, {chosenBefore, chosen});
    show(chosen);
}

void Document::moveInHistory(int steps) {
    commitDraft();
    const int before = m_history.index();
    m_history.setIndex(before + steps);
    if (m_history.index() != before)
        show(m_history.level());
}

bool Document::draft(Level level, const QString& label) {
    level = withoutFallenProps(std::move(level), committedLevel());
    if (level == this->level())
        return true;
    if (level != committedLevel())
        return takeDraft({std::move(level), label, {}});
    dropDraft();
    return true;
}

void Document::draftChange(const QString& label, const std::function<void(Level&)>& change) {
    Level changed = level();
    change(changed);
    draft(std::move(changed), label);
}

void Document::draftRewrite(Rewrite change, const QString& label) {
    takeDraft({committedLevel(), label, std::move(change)});
}

bool Document::takeDraft(Draft draft) {
    if (refusesEdits()) {
        emit draftEnded();
        return false;
    }
    m_draft = std::move(draft);
    refresh();
    return true;
}

void Document::commitDraft() {
    m_history.endTyping();
    if (const std::optional<Draft> draft = std::exchange(m_draft, std::nullopt))
        commit(*draft);
    emit draftEnded();
}

void Document::dropDraft() {
    if (std::exchange(m_draft, std::nullopt))
        refresh();
}

void Document::inOneStep(const std::function<void()>& makeDraft) {
    commitDraft();
    makeDraft();
    commitDraft();
}

Result<LevelText, FileError> Document::written(const Draft& draft) const {
    return draft.rewrite ? draft.rewrite(m_read) : m_read.withLevel(credited(draft.level));
}

Level Document::credited(Level edited) const {
    const auto origin = std::ranges::find(m_borrowed, committedLevel().maze, &Level::maze);
    if (origin == m_borrowed.end() || edited.maze == origin->maze)
        return edited;
    const QString name = origin->name.empty() ? tr("a level") : QString::fromStdString(origin->name);
    edited.remixOf = tr("%1 by %2").arg(name, QString::fromStdString(origin->author)).toStdString();
    if (edited.author == origin->author)
        edited.author.clear();
    return edited;
}

void Document::commit(const Draft& draft) {
    auto result = written(draft);
    if (!result) {
        refresh();
        emit editRefused(result.error().cause);
        return;
    }
    const Slot chosenBefore = chosenLevel();
    m_read = std::move(*result);
    m_history.add(m_read.text(), draft.label, {chosenBefore, chosenLevel()});
    show(chosenLevel());
}

bool Document::refusesEdits() {
    if (m_parseError)
        emit editRefused(tr("The YAML text has an error. Correct it or undo the typing first.") + '\n' +
                         m_parseError->text());
    return m_parseError.has_value();
}

void Document::read(Slot chosen) {
    m_parseError.reset();
    if (chosen == chosenLevel() && text() == m_read.text())
        return;
    auto parsed = chosen == chosenLevel() ? m_read.withText(text()) : LevelText::readChoosing(text(), chosen);
    if (parsed)
        m_read = std::move(*parsed);
    else
        m_parseError = parsed.error();
}

void Document::show(Slot chosen) {
    read(chosen);
    refresh();
    m_choice.setLevel(chosenLevel(), firstRoundInSlot(level(), chosenLevel()));
}

void Document::refresh() {
    const std::vector<Problem>& warnings = m_read.parsed().warnings;
    // Committing a draft leaves the level as it is, so it need not be validated again.
    if (m_checkedLevel != level()) {
        m_checkedLevel = level();
        m_problems = validate(level());
        m_placedGhosts = placeGhosts(level());
    }
    std::erase_if(m_problems, [](const Problem& problem) {
        return problem.code == ProblemCode::UnknownKey || problem.code == ProblemCode::TextCut ||
               problem.code == ProblemCode::UnknownLook || problem.code == ProblemCode::LivesUnused;
    });
    m_problems.insert(m_problems.end(), warnings.begin(), warnings.end());
    std::ranges::move(validateInCampaign(level(), firstLevel()), std::back_inserter(m_problems));
    emit changed();
}

QString problemText(const Problem& problem) {
    if (const auto ghost = ghostWith(problem); ghost && problem.code == ProblemCode::BadAim && problem.key.size() == 3)
        return tr("Ghost %1, %2: %3")
            .arg(QString::number(*ghost + 1), QString::fromStdString(problem.key[2]), legible(toText(problem.message)));
    if (problem.tiles.empty())
        return legible(toText(problem.message));
    const Cell first = problem.tiles.front();
    return tr("%1 (x %2, y %3)")
        .arg(legible(toText(problem.message)), QString::number(first.x), QString::number(first.y));
}

LevelText newLevelText(const NewLevel& wanted) {
    Level level = levelToBeginWith(wanted);
    if (!wanted.name.isEmpty())
        level.name = wanted.name.toStdString();
    return *LevelText::of(level);
}

} // namespace mw
