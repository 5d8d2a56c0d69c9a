#include "tests/app/readers/app_readers.h"

#include "app/shell/run/run_keeper.h"
#include "app/shell/store/profile_json.h"
#include "app/web/player/packed_campaign.h"
#include "app/web/player/page_store.h"
#include "editor/document/field_text.h"
#include "editor/tools/clip.h"
#include "engine/import/grid.h"
#include "engine/run/simulate.h"
#include "engine/text_edit/level_text.h"

#include <QJsonDocument>

namespace mw::test {
namespace {

const Campaign& smallCampaign() {
    static const Campaign campaign =
        Campaign::of(LevelText::read(contentsOf("tests/engine/readers/seeds", "pieces.yaml").front())->level());
    return campaign;
}

const std::shared_ptr<const Course>& smallCourse() {
    static const std::shared_ptr<const Course> course = *Course::from(smallCampaign());
    return course;
}

Run playedBriefly(Run run) {
    for (Ticks tick = 0; tick < exercisedTicks; ++tick)
        run.tick({Direction::Left});
    return run;
}

/// What `write` makes of a run alone, and of one for two.
template <typename Write>
QByteArrayList runSeeds(Write write) {
    QByteArrayList seeds;
    for (const int players : {1, 2})
        seeds << write(playedBriefly(Run(RunSpec{{.course = smallCourse(), .players = players}})));
    return seeds;
}

QByteArrayList packedSeeds() {
    QByteArrayList seeds;
    for (const QByteArray& text : contentsOf("tests/engine/readers/seeds", "*.yaml"))
        seeds << QByteArray::fromStdString(packCampaign(LevelText::readChoosing(text, 0)->campaign()));
    return seeds;
}

/// The levels are not played: a page's checksum keeps damaged ones from its player.
bool exercisePacked(const QByteArray& bytes) {
    const std::optional<Campaign> campaign = unpackCampaign(bytes.toStdString());
    promise(!campaign || unpackCampaign(packCampaign(*campaign)) == campaign, "a campaign does not pack again");
    return campaign.has_value();
}

QByteArray pageTextOf(const Run& run) {
    return QByteArray::fromStdString(keptRunText(run));
}

bool exercisePageRun(const QByteArray& bytes) {
    PageRecords records(smallCampaign());
    const std::optional<Run> run = runOfKeptText(bytes.toStdString(), smallCourse(), records);
    promise(!run || runOfKeptText(keptRunText(playedBriefly(*run)), smallCourse(), records).has_value(),
            "a page's run is lost the second time");
    return run.has_value();
}

QByteArray fileOf(const Run& run) {
    const RunSummary summary{scoreIdOf({}, 1), captionOf(run.spec()), boardOf(run.spec()), {}};
    return writeRun(run, summary, packLevels(run.spec().campaign()));
}

bool exerciseRunFile(const QByteArray& bytes) {
    PageRecords records({.levels = std::vector<Level>(maxCampaignLevels)});
    accept(readRunSummary(bytes), [](const RunSummary&) {});
    return accept(readRun(bytes, records), [&](const Run& run) {
        promise(static_cast<bool>(readRun(fileOf(playedBriefly(run)), records)), "a run is lost the second time");
    });
}

QByteArrayList profileSeeds() {
    QByteArrayList seeds;
    for (const char* folder : {"1_home/config", "1_home/data", "2_home/config", "2_home/data"})
        seeds << contentsOf(QString("tests/app/shell/release") + folder, "*.json");
    return seeds;
}

/// The same text serves as settings, as scores and as progress.
bool exerciseProfile(const QByteArray& bytes) {
    QJsonObject json = QJsonDocument::fromJson(bytes).object();
    if (json.isEmpty())
        return false;
    const Settings settings = readSettings(json).settings;
    mendSettings(json);
    promise(readSettings(json).faults.isEmpty(), "mended settings have a fault");
    promise(readSettings(json).settings == settings, "mending changes the settings");
    if (areValidScores(json))
        for (const ScoreBoard& board : readBoards(json)) {
            insertScore(json, board, {"Ada", 500, 1, 100, QDate(2027, 1, 1)});
            promise(areValidScores(json) && !readScores(json, board.key).empty(), "a new score spoils the list");
        }
    for (const QJsonValue entry : json["mazes"].toObject())
        if (isValidRecord(entry)) {
            readRecord(entry.toObject());
            readBestClear(entry.toObject());
        }
    if (hasOldProgress(json, smallCampaign()))
        migrateOldProgress(json, smallCampaign());
    return true;
}

QByteArrayList typedSeeds() {
    return {
        "0:left,30:up,31:none", "30=dot,+=energizer,else=wall", "  #o.#\n  #P>#\n", "80\t75\n90\t\n", "7, 20, 5", "0"};
}

/// The same text serves as a script, a legend, pasted tiles, pasted cells and the value of each number field.
bool exerciseTyped(const QByteArray& bytes) {
    const QString text = QString::fromUtf8(bytes);
    bool isAccepted = static_cast<bool>(parseInputScript(bytes.toStdString()));
    if (const auto legend = parseCellLegend(text)) {
        const auto again = parseCellLegend(legendText(*legend));
        promise(again && *again == *legend, "a legend does not read back the same");
        isAccepted = true;
    }
    if (const auto clip = clipFromText(text)) {
        promise(static_cast<bool>(clipFromText(clipText(*clip))), "tiles do not paste again");
        isAccepted = true;
    }
    if (const auto level = withPastedCells(smallCampaign().levels.front(), {1, 3}, {0, 0, 2, 2}, text)) {
        promise(static_cast<bool>(LevelText::of(*level)), "pasted cells spoil the level");
        isAccepted = true;
    }
    for (const std::span<const Field> fields : {columnFields(), optionFields()})
        for (const Field& field : fields)
            if (const auto values = parseValues(field, text);
                values && field.unit != Unit::Switch && field.unit != Unit::Choice) {
                const auto again = parseValues(field, valuesText(field, *values));
                promise(again && *again == *values, "a value does not read back the same");
                isAccepted = true;
            }
    return isAccepted;
}

} // namespace

std::vector<Reader> appReaders() {
    return {{"packed", exercisePacked, packedSeeds},
            {"page-run", exercisePageRun, [] { return runSeeds(pageTextOf); }},
            {"run", exerciseRunFile, [] { return runSeeds(fileOf); }},
            {"profile", exerciseProfile, profileSeeds},
            {"typed", exerciseTyped, typedSeeds}};
}

} // namespace mw::test
