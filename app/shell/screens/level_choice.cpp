#include "app/shell/screens/level_choice.h"

#include "app/shell/screens/screen.h"
#include "editor/ui/editor_settings.h"
#include "editor/ui/look.h"
#include "engine/formats/load.h"
#include "engine/formats/translate.h"
#include "engine/render/level_painter.h"
#include "engine/render/text.h"

#include <QDir>
#include <QLocale>
#include <QPainter>

#include <utility>

namespace mw {
namespace {

QString pickerFaultOf(FileError error) {
    error.file = isolated(QFileInfo(error.file).fileName());
    return legible(error.text());
}

QString introductionOf(const Campaign& campaign) {
    QStringList sentences;
    if (!campaign.notes.empty())
        sentences << isolatedLine(campaign.notes);
    if (!campaign.author.empty())
        sentences << tr("By %1.").arg(isolatedLine(campaign.author));
    QStringList names;
    for (const Level& level : campaign.levels)
        names << (level.name.empty() ? tr("Unnamed level") : isolated(QString::fromStdString(level.name)));
    sentences << tr("A campaign of %1 mazes: %2.").arg(names.size()).arg(QLocale().createSeparatedList(names));
    return sentences.join(' ');
}

LevelChoice unreadChoice(const QFileInfo& file) {
    return {.title = isolated(file.fileName()), .path = file.filePath()};
}

Standing standingOfMaze(const Profile& profile, const Campaign& campaign, Round round) {
    const Level& level = campaign.levelFor(round);
    const MazeRecord record = profile.recordOf(campaign, round);
    const bool offersFast = record.medals.fast || offersStar(level, campaign.tableRoundFor(round));
    return {record, profile.levelBest(level), record.medals.count(), Medals{true, true, offersFast}.count()};
}

} // namespace

void LevelChoice::read() {
    if (std::exchange(isRead, true))
        return;
    const auto file = loadFile(path);
    if (!file) {
        fault = pickerFaultOf(file.error());
        return;
    }
    level = file->levels.front().level;
    hasMoreLevels = file->levels.size() > 1;
    title = isolated(file->name.empty() ? QFileInfo(path).fileName() : QString::fromStdString(file->name).simplified());
    introduction = hasMoreLevels ? introductionOf(file->campaign()) : isolatedLine(level->notes);
    editablePath = path;
    if (const auto playable = courseOf(*file)) {
        course = *playable;
    } else {
        fault = pickerFaultOf(playable.error());
        editablePath = playable.error().file;
    }
}

QString Standing::medalCount() const {
    return mw::tr("%1 of %2 medals").arg(medalsWon).arg(medalsOffered);
}

Standing standingOf(const Profile& profile, const LevelChoice& choice) {
    if (!choice.course)
        return {};
    const Campaign& campaign = choice.course->campaign();
    if (!choice.hasMoreLevels)
        return standingOfMaze(profile, campaign, choice.firstRound());
    Standing whole{.best = profile.best(boardOf(campaign, 1).key)};
    for (Round round = 1; round <= std::ssize(campaign.levels); ++round) {
        const Standing maze = standingOfMaze(profile, campaign, round);
        whole.medalsWon += maze.medalsWon;
        whole.medalsOffered += maze.medalsOffered;
    }
    return whole;
}

Round nextRoundOf(const Profile& profile, const Campaign& campaign) {
    return roundOf(campaign.slotFor(Round(profile.roundsCleared(campaign) + 1)));
}

std::vector<LevelChoice> builtInChoices(const std::shared_ptr<const Course>& first) {
    std::vector<LevelChoice> choices;
    for (const char* path : builtInCampaignPaths) {
        const std::shared_ptr<const Course> course = choices.empty() ? first : *loadCourse(path);
        choices.push_back({.title = QString::fromStdString(course->campaign().name),
                           .hasMoreLevels = true,
                           .course = course,
                           .path = path,
                           .isBuiltIn = true,
                           .isRead = true});
    }
    return choices;
}

std::vector<LevelChoice> mazesOf(const LevelChoice& campaign) {
    std::vector<LevelChoice> choices;
    choices.reserve(campaign.course->campaign().levels.size());
    for (const Level& level : campaign.course->campaign().levels) {
        LevelChoice& maze = choices.emplace_back(campaign);
        maze.round = Round(choices.size());
        maze.title = tr("%1. %2").arg(QString::number(maze.round), isolatedLine(level.name));
        maze.introduction = isolatedLine(level.notes);
        maze.level = level;
        maze.hasMoreLevels = false;
    }
    return choices;
}

std::vector<LevelChoice> folderChoices(const QString& folder) {
    const QFileInfoList files =
        QDir(folder).entryInfoList(levelFilePatterns(), QDir::Files, QDir::Name | QDir::IgnoreCase);
    std::vector<LevelChoice> choices;
    choices.reserve(files.size());
    for (const QFileInfo& file : files)
        choices.push_back(unreadChoice(file));
    return choices;
}

std::vector<LevelChoice> recentChoices(const QString& folder) {
    std::vector<LevelChoice> choices;
    for (const QString& path : recentFiles())
        if (const QFileInfo file(path); file.isFile() && file.dir() != QDir(folder))
            choices.push_back(unreadChoice(file));
    return choices;
}

LevelPreview::LevelPreview(const Theme& theme, std::optional<Level> level) : m_theme(theme), m_level(std::move(level)) {
    setAccessibleName(mw::tr("Picture of the maze"));
}

void LevelPreview::setLevel(const std::optional<Level>& level) {
    m_level = level;
    m_showsError = !level;
    m_picture = {};
    update();
}

QSize LevelPreview::sizeHint() const {
    return QSize(240, 240) * scaleOf(*this);
}

void LevelPreview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (m_showsError)
        namedIcon("error").paint(&painter, QRect(rect().center() - QPoint(32, 32), QSize(64, 64)));
    if (!m_level)
        return;
    if (m_picture.size() != size() * devicePixelRatioF())
        m_picture = renderLevel(*m_level, size(), devicePixelRatioF(), m_theme);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_picture);
    painter.drawRoundedRect(rect(), 9 * scaleOf(*this), 9 * scaleOf(*this));
}

} // namespace mw
