#include "editor/document/document.h"

#include "editor/document/new_level.h"
#include "editor/document/patch_command.h"
#include "engine/io/campaign_edits.h"
#include "engine/io/files.h"
#include "engine/level/placement.h"
#include "engine/level/validate.h"

#include <QFileInfo>

#include <algorithm>

namespace mw {

namespace {

/// The first level that differs, where two campaigns are of one length.
std::optional<std::size_t> levelThatChanged(const Campaign& before, const Campaign& after) {
    if (before.levels.size() != after.levels.size() || before.levels == after.levels)
        return std::nullopt;
    return std::ranges::mismatch(before.levels, after.levels).in1 - before.levels.begin();
}

} // namespace

Document::Document() : m_text(newLevelText({})) {
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
    refresh();
}

Document::~Document() {
    // A dying stack still signals.
    m_history.disconnect();
}

QString Document::displayName() const {
    return m_path.isEmpty() ? tr("Untitled") : QFileInfo(m_path).fileName();
}

QByteArray Document::draftText() const {
    if (!m_draft)
        return text();
    const auto written = m_text.withLevel(m_draft->level);
    return written ? written->text() : text();
}

bool Document::isModified() const {
    return !m_history.isClean() || (m_draft && m_draft->level != committedLevel());
}

void Document::chooseLevel(std::size_t index) {
    settle();
    if (index != chosenLevel() && !refusesEdits())
        moveTo(text(), index);
}

std::optional<FileError> Document::open(const QString& path) {
    const auto file = loadFile(path);
    auto whole = file ? selfContained(*file) : file.error();
    if (!whole)
        return whole.error();
    const bool isCopy = path.startsWith(':') || !file->isYaml();
    start(std::move(*whole), isCopy ? QString() : QFileInfo(path).absoluteFilePath(), file->text);
    if (!isCopy && text() != file->text)
        m_takenIn = text();
    if (!file->isYaml())
        markUnsaved();
    announceStart();
    return std::nullopt;
}

void Document::restore(const QByteArray& text, const QString& path) {
    const auto file = path.isEmpty() ? FileError{} : loadFile(path);
    const auto saved = file ? selfContained(*file) : file.error();
    start(saved ? *saved : newLevelText({}), path, file ? file->text : QByteArray());
    read(text, 0);
    m_history.resetClean();
    announceStart();
}

void Document::replace(LevelText text) {
    const QByteArray bytes = text.text();
    start(std::move(text), {}, bytes);
    announceStart();
}

void Document::start(LevelText text, const QString& path, const QByteArray& bytesOnDisk) {
    settle();
    m_text = std::move(text);
    m_parseError.reset();
    m_takenIn.reset();
    m_bytesOnDisk = bytesOnDisk;
    m_path = path;
    m_history.clear();
    // Clearing does nothing to an empty stack, which restore() may have marked as modified.
    m_history.setClean();
}

void Document::announceStart() {
    refresh();
    emit replaced();
    emit fileStateChanged();
}

std::optional<FileError> Document::saveAs(const QString& path) {
    settle();
    // Anywhere else, the level files that it names would be missing.
    const bool keepsNamingFiles = m_takenIn == text() && QFileInfo(path) == QFileInfo(m_path);
    const QByteArray bytes = keepsNamingFiles ? m_bytesOnDisk : text();
    if (auto error = saveFile(path, bytes))
        return error;
    if (!keepsNamingFiles)
        m_takenIn.reset();
    m_bytesOnDisk = bytes;
    m_path = path;
    m_history.setClean();
    emit fileStateChanged();
    return std::nullopt;
}

bool Document::refusesEdits() {
    if (m_parseError)
        emit editRefused(tr("The YAML text has an error. Correct it or undo the typing first.") + '\n' +
                         m_parseError->text());
    return m_parseError.has_value();
}

void Document::edit(Level level, const QString& label) {
    commitDraft();
    if (level == committedLevel() || refusesEdits())
        return;
    m_draft = Draft{std::move(level), label};
    commitDraft();
}

void Document::rewrite(const std::function<Result<LevelText, FileError>(const LevelText&)>& change,
                       const QString& label) {
    settle();
    if (!refusesEdits())
        commit(change(m_text), label);
}

void Document::type(const QByteArray& wholeText) {
    if (wholeText == text())
        return;
    commitDraft();
    const QByteArray before = text();
    const std::size_t chosenBefore = chosenLevel();
    const Campaign campaignBefore = campaign();
    read(wholeText, chosenBefore);
    if (const auto typedIn = levelThatChanged(campaignBefore, campaign()))
        read(wholeText, *typedIn);
    const int stepsBefore = m_history.index();
    m_history.push(new PatchCommand(*this, before, chosenLevel(), tr("Typing")));
    // Typing that cancels out takes its step away, and leaves none to add to.
    m_isTyping = m_history.index() >= stepsBefore;
    refreshFrom(chosenBefore);
}

void Document::draft(Level level, const QString& label) {
    if (level == this->level() || m_isDraftRefused)
        return;
    // Once for a gesture, however many moves it has.
    m_isDraftRefused = refusesEdits();
    if (m_isDraftRefused)
        return;
    m_draft = Draft{std::move(level), label};
    refresh();
}

void Document::commitDraft() {
    m_isDraftRefused = false;
    const std::optional<Draft> draft = std::exchange(m_draft, std::nullopt);
    if (draft && draft->level != committedLevel())
        commit(m_text.withLevel(draft->level), draft->label);
}

void Document::commit(Result<LevelText, FileError> written, const QString& label) {
    if (!written) {
        refresh();
        emit editRefused(written.error().cause);
        return;
    }
    m_isTyping = false;
    const LevelText before = std::exchange(m_text, std::move(*written));
    const bool becomesCampaign = isCampaign() && !before.isCampaign();
    if (before.text() != text()) {
        auto* step = new PatchCommand(*this, before.text(), before.chosen(), label);
        if (becomesCampaign)
            step->switchFiles();
        m_history.push(step);
    }
    refreshFrom(before.chosen());
    if (becomesCampaign)
        emit fileStateChanged();
}

void Document::dropDraft() {
    m_isDraftRefused = false;
    if (std::exchange(m_draft, std::nullopt))
        refresh();
}

void Document::settle() {
    emit settling();
    commitDraft();
    m_isTyping = false;
}

void Document::undo() {
    settle();
    m_history.undo();
}

void Document::redo() {
    settle();
    m_history.redo();
}

void Document::read(const QByteArray& text, std::size_t chosen) {
    auto parsed = chosen == chosenLevel() ? m_text.withText(text) : LevelText::readChoosing(text, chosen);
    if (parsed) {
        m_text = std::move(*parsed);
        m_parseError.reset();
    } else {
        m_unparsedText = text;
        m_parseError = parsed.error();
    }
}

void Document::moveTo(const QByteArray& text, std::size_t chosen) {
    const std::size_t chosenBefore = chosenLevel();
    read(text, chosen);
    refreshFrom(chosenBefore);
}

void Document::refreshFrom(std::size_t chosenBefore) {
    refresh();
    if (chosenLevel() != chosenBefore)
        emit levelChosen();
}

void Document::refresh() {
    const std::vector<Problem>& unknownKeys = m_text.parsed().unknownKeys;
    // A stroke is committed just as it was last drafted.
    if (m_checkedLevel != level()) {
        m_checkedLevel = level();
        m_problems = validate(level());
        m_placedGhosts = placeGhosts(level());
    }
    std::erase_if(m_problems, [](const Problem& problem) { return problem.code == ProblemCode::UnknownKey; });
    m_problems.insert(m_problems.end(), unknownKeys.begin(), unknownKeys.end());
    emit changed();
}

} // namespace mw
