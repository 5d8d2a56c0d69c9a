#include "editor/document/document_file.h"

#include "editor/ui/editor_settings.h"
#include "engine/formats/files.h"
#include "engine/text_edit/campaign_edits.h"

#include <QFileInfo>

#include <algorithm>

namespace mw {

namespace {

struct EditableFile : Identified {
    /// For a campaign, with the level files that it names written in.
    QByteArray text;
    /// Why `text` does not read as a level.
    std::optional<FileError> fault;
};

Result<EditableFile, FileError> readForEditing(const QString& path) {
    const Identified file = identifyFile(path);
    const auto levels = loadLevels(file);
    if (levels) {
        const auto whole = selfContained(*levels);
        if (!whole)
            return whole.error();
        return EditableFile{file, whole->text(), {}};
    }
    // Only YAML opens with a fault: a damaged code cannot be corrected by hand, and the tab would spoil other bytes.
    if (file.type != FileType::Level || !utf8Text(file.content))
        return levels.error();
    return EditableFile{file, file.content, levels.error()};
}

/// A copy of a built-in level starts at the round that it plays in its campaign. None for any other file.
std::optional<QByteArray> builtInLevelAlone(const QString& path) {
    for (const char* campaignPath : builtInCampaignPaths) {
        const LoadedFile campaign = *loadFile(campaignPath);
        if (const auto level = std::ranges::find(campaign.levels, path, &LoadedLevel::file);
            level != campaign.levels.end())
            return textAlone(campaign, roundOf(Slot(level - campaign.levels.begin())))->text();
    }
    return std::nullopt;
}

constexpr const char* ownAuthorKey = "publish/author";

} // namespace

QString ownAuthorName() {
    return editorSettings().value(ownAuthorKey).toString();
}

void setOwnAuthorName(const QString& name) {
    editorSettings().setValue(ownAuthorKey, name);
}

DocumentFile::DocumentFile(Document& document) : m_document(document), m_file{.savedText = document.text()} {
    connect(&document, &Document::changed, this, &DocumentFile::followDocument);
    followDocument();
}

QString DocumentFile::displayName() const {
    if (!path().isEmpty())
        return QFileInfo(path()).fileName();
    const std::string given = m_document.isCampaign() ? m_document.campaign().name : m_document.committedLevel().name;
    const QString name = QString::fromStdString(given).simplified();
    constexpr qsizetype longestName = 80;
    return name.isEmpty() ? tr("Untitled") : name.left(longestName);
}

std::optional<FileError> DocumentFile::open(const QString& path) {
    const auto file = readForEditing(path);
    if (!file)
        return file.error();
    if (file->type != FileType::Level) {
        startUnsaved(file->text);
    } else if (path.startsWith(':')) {
        startNew(builtInLevelAlone(path).value_or(file->text));
        noteBorrowedLevels();
    } else {
        start(file->text, stateOf(path, *file, file->text));
    }
    return std::nullopt;
}

DocumentFile::State DocumentFile::stateOf(const QString& path, const Identified& file, const QByteArray& text) {
    const KnownFile known{QFileInfo(path).absoluteFilePath(), digestOf(file.bytes)};
    return {known, text, text == file.content ? std::nullopt : std::optional(file.bytes), known.digest};
}

void DocumentFile::startNew(const QByteArray& text) {
    start(text, {.savedText = text});
}

void DocumentFile::startUnsaved(const QByteArray& text) {
    startUnsaved(text, {});
    noteBorrowedLevels();
}

void DocumentFile::noteBorrowedLevels() {
    const Campaign campaign = m_document.campaign();
    for (Slot slot = 0; slot < campaign.levels.size(); ++slot)
        noteBorrowed(sharedFrom(campaign, slot));
}

void DocumentFile::noteBorrowed(const Level& level) {
    if (!level.author.empty() && level.author != ownAuthorName().toStdString())
        m_document.noteBorrowed(level);
}

void DocumentFile::startUnsaved(const QByteArray& text, const KnownFile& known) {
    start(text, {.known = known, .noticed = digestOfFile(known.path)});
}

void DocumentFile::start(const QByteArray& text, State file) {
    if (file.known.path.isEmpty() || file.known.path != path())
        m_importedSymbols.reset();
    m_file = std::move(file);
    m_fileOfOtherKind = {};
    m_isCampaign.reset();
    m_document.replace(text);
    emit changed();
}

Result<bool, FileError> DocumentFile::save(const SaveQuestions& questions) {
    return write(path().isEmpty(), questions);
}

Result<bool, FileError> DocumentFile::saveAs(const SaveQuestions& questions) {
    return write(true, questions);
}

Result<bool, FileError> DocumentFile::write(bool asksForName, const SaveQuestions& questions) {
    m_document.commitDraft();
    const bool isCampaign = m_document.isCampaign();
    const FileKind kind{isCampaign ? tr("Save Campaign") : tr("Save Level"),
                        tr("Levels (*.yaml *.yml);;All files (*)"),
                        {"yaml", "yml"}};
    const std::string name = isCampaign ? m_document.campaign().name : m_document.level().name;
    const QString wanted = path().isEmpty() ? suggestedPath(name, "yaml") : path();
    const auto saved = saveGuarded(
        {kind, wanted, [this](const QString& target) { return bytesFor(target); }, asksForName, known()}, questions);
    if (!saved)
        return saved.error();
    if (!*saved)
        return false;
    const KnownFile& file = **saved;
    const bool isText = file.digest == digestOf(m_document.text());
    m_file = {file, m_document.text(), isText ? std::nullopt : m_file.listBytes, file.digest};
    m_wasModified = false;
    emit changed();
    return true;
}

Result<QByteArray, FileError> DocumentFile::bytesFor(const QString& path) const {
    const QByteArray& text = m_document.text();
    if (text.size() > maxFileBytes)
        return FileError{tr("The text is larger than the limit of 1 MB, so it would not open again."), {0, 0}, path};
    // A list of level files stays one only where, as things are now, it still opens as this very text.
    if (namesLevelFiles())
        if (const auto file = readForEditing(path); file && file->bytes == m_file.listBytes && file->text == text)
            return file->bytes;
    return text;
}

QString DocumentFile::followDisk(const std::function<bool()>& mayDropChanges) {
    if (path().isEmpty())
        return {};
    const FileDigest found = digestOfFile(path());
    const bool hasChanged = std::exchange(m_file.noticed, found) != found;
    const bool followsLevelFiles = namesLevelFiles() && !isModified();
    if (!hasChanged && !followsLevelFiles)
        return {};

    const QString name = displayName();
    const auto file = readForEditing(path());
    if (found.isEmpty())
        return keepOwnVersion(tr("%1 can no longer be read from the disk. Save to write it again.").arg(name));
    if (file && found == known().digest && file->text == m_file.savedText) {
        m_file.isOverwritten = false;
        followDocument();
        return {};
    }
    // Another editor may be in the middle of a change.
    if (!file || (file->fault && !m_document.parseError()))
        return keepOwnVersion(tr("Not reloaded: %1").arg((file ? *file->fault : file.error()).text()));
    if (hasOwnChanges() && m_document.draftText() != file->text && !mayDropChanges())
        return keepOwnVersion(tr("Kept your version. Saving will ask before it replaces the one on the disk."));
    if (file->type == FileType::Level)
        reload(*file, file->text);
    else if (const auto error = open(QString(path())))
        return keepOwnVersion(tr("Not reloaded: %1").arg(error->text()));
    return tr("Reloaded %1, which changed on disk.").arg(name);
}

void DocumentFile::reload(const Identified& file, const QByteArray& text) {
    m_document.commitDraft();
    m_file = stateOf(path(), file, text);
    // The file is the same one even if a level has become a campaign, or the other way round.
    const std::optional<bool> wasCampaign = std::exchange(m_isCampaign, std::nullopt);
    m_document.reload(text);
    followDocument();
    if (m_isCampaign != wasCampaign)
        m_fileOfOtherKind = {};
}

QString DocumentFile::keepOwnVersion(const QString& news) {
    m_file.isOverwritten = true;
    followDocument();
    return news;
}

void DocumentFile::followDocument() {
    const bool isCampaign = m_document.isCampaign();
    const bool isOtherKind =
        !m_document.parseError() && std::exchange(m_isCampaign, isCampaign).value_or(isCampaign) != isCampaign;
    if (isOtherKind)
        std::swap(m_file, m_fileOfOtherKind);
    const QString name = m_document.hasDraft() ? m_lastName : displayName();
    const bool isRenamed = std::exchange(m_lastName, name) != name;
    if (std::exchange(m_wasModified, isModified()) != isModified() || isOtherKind || isRenamed)
        emit changed();
}

} // namespace mw
