#include "app/web/export/web_page_dialogs.h"

#include "app/web/export/web_page.h"
#include "editor/ui/controls.h"
#include "editor/ui/file_kinds.h"
#include "editor/ui/with_progress.h"
#include "engine/formats/translate.h"

#include <QPushButton>

namespace mw {
namespace {

/// `round` for that maze, 0 for the whole campaign, or none to cancel.
std::optional<Round> askForPageRound(Round round, QWidget* parent) {
    PlainMessage question(parent, QMessageBox::Question, tr("What should the web page play?"), QMessageBox::Cancel);
    const QPushButton* maze = question.addButton(tr("This &Maze"), QMessageBox::AcceptRole);
    const QPushButton* all = question.addButton(tr("The &Whole Campaign"), QMessageBox::AcceptRole);
    question.exec();
    if (question.clickedButton() == maze)
        return round;
    return question.clickedButton() == all ? std::optional(0) : std::nullopt;
}

} // namespace

Result<std::optional<KnownFile>, FileError> saveWebPageAs(const LevelText& source, const std::string& name,
                                                          QWidget* parent) {
    if (const std::optional<FileError> fault = webPageFault(source))
        return *fault;
    return saveWithProgress(*parent, {tr("Export Web Page"), tr("Web pages (*.html)"), {"html", "htm"}},
                            suggestedPath(name, "html"), tr("Making the web page…"),
                            [&](const KeepGoing& keepGoing) { return webPageOf(source, keepGoing); });
}

Result<std::optional<KnownFile>, FileError> saveWebPageOfFile(const QString& path, Round round, QWidget* parent) {
    if (const std::optional<FileError> missing = missingForWebPages())
        return *missing;
    const auto file = loadFile(path);
    if (!file)
        return file.error();
    const std::optional<Round> wanted = round > 0 ? askForPageRound(round, parent) : 0;
    if (!wanted)
        return std::optional<KnownFile>();
    const auto source = webPageSourceOf(*file, *wanted);
    return source ? saveWebPageAs(*source, source->campaign().name, parent) : source.error();
}

} // namespace mw
