#include "app/web/export/web_page.h"

#include "editor/ui/controls.h"
#include "editor/ui/guarded_save.h"
#include "engine/formats/carriers.h"
#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/translate.h"
#include "engine/text_edit/campaign_edits.h"

#include <QFile>
#include <QJsonDocument>
#include <QPushButton>
#include <QRegularExpression>

namespace mw {
namespace {

constexpr const char* webPlayerPath = ":/web/player.wasm";

/// Written afresh, so that no comment, unknown key or listed path travels. Fails if it would be too large to open.
Result<LevelText, FileError> textToShare(const Campaign& campaign, bool isCampaign) {
    auto text = LevelText::readChoosing(isCampaign ? writeCampaign(campaign) : writeLevel(campaign.levels.front()), 0);
    if (!text)
        return FileError{tr("This is too much for one page. %1").arg(text.error().cause)};
    return text;
}

QByteArray pageResource(const QString& name) {
    return *readFile(":/web/page/" + name);
}

QByteArray pageScript() {
    QByteArray script;
    for (const QByteArray& name : pageResource("scripts.txt").simplified().split(' '))
        script += pageResource(QString::fromUtf8(name));
    // Type comments and indents are a third of the script.
    return QString::fromUtf8(script).remove(QRegularExpression(R"((?ms)^ *(/\*\*.*?\*/\n?)?)")).toUtf8();
}

std::optional<FileError> firstLevelError(const LevelText& source) {
    const auto course = Course::from(source.campaign());
    if (course)
        return std::nullopt;
    const QString cause = toText(course.error().problems.front().message);
    return FileError{source.isCampaign() ? tr("Level %1 cannot be played. %2").arg(course.error().level + 1).arg(cause)
                                         : tr("The level cannot be played. %1").arg(cause)};
}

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

std::optional<FileError> missingForWebPages() {
    if (QFile::exists(webPlayerPath))
        return std::nullopt;
    return FileError{tr("This Mazewright was built without its web player, which needs Clang, LLD and the C++ "
                        "libraries for WebAssembly. packaging/run.sh installs them and builds it.")};
}

Result<QByteArray, FileError> webPageOf(const LevelText& source, const QByteArray& player, const KeepGoing& keepGoing) {
    if (const std::optional<FileError> error = firstLevelError(source))
        return *error;
    const Campaign campaign = source.campaign();
    const auto shared = textToShare(campaign, source.isCampaign());
    if (!shared)
        return shared.error();
    const std::optional<QJsonObject> data = pageDataOf(source, player, keepGoing);
    if (!data)
        return FileError{tr("The web page was canceled.")};
    const QString name = QString::fromStdString(campaign.name).simplified();
    // With no "<" in it, nobody's words can end the element.
    const QByteArray json = QJsonDocument(*data).toJson(QJsonDocument::Compact).replace('<', "\\u003c");
    QByteArray page = pageResource("page.html");
    const auto fill = [&](QByteArrayView mark, const QByteArray& part) {
        page.replace(page.indexOf(mark), mark.size(), part);
    };
    // From the page's last mark to its first, since a part may itself spell a mark.
    fill("/*SCRIPT*/", pageScript());
    // The source goes before the data, since only the start of a large page is read.
    fill("<!--DATA-->",
         sourceElementOf(shared->text()) + "\n<script type=\"application/json\" id=\"data\">" + json + "</script>");
    fill("/*STYLE*/", pageResource("page.css"));
    fill("<!--TITLE-->", (name.isEmpty() ? tr("Mazewright") : name).toHtmlEscaped().toUtf8());
    return page;
}

Result<QByteArray, FileError> webPageOf(const LevelText& source, const KeepGoing& keepGoing) {
    if (const std::optional<FileError> missing = missingForWebPages())
        return *missing;
    return webPageOf(source, *readFile(webPlayerPath), keepGoing);
}

Result<LevelText, FileError> webPageSourceOf(const LoadedFile& file, Round round) {
    LoadedFile wanted = file;
    if (round > 0)
        wanted.levels = {file.levelForRound(round)};
    if (const auto course = courseOf(wanted); !course)
        return course.error();
    return round == 0 ? textToShare(file.campaign(), file.isCampaign) : LevelText::of(levelAlone(file, round));
}

Result<std::optional<KnownFile>, FileError> saveWebPageAs(const LevelText& source, const std::string& name,
                                                          QWidget* parent) {
    for (const std::optional<FileError>& fault : {missingForWebPages(), firstLevelError(source)})
        if (fault)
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
