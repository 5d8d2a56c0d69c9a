#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/load.h"
#include "engine/text_edit/level_text.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <algorithm>
#include <functional>

namespace mw {

/// Makes files from the schema alone, and asks the reader what it thinks of them. JSON is YAML, so none is converted.
class LevelSchemaTest : public QObject {
    Q_OBJECT

    /// Puts a value into its place in a whole file.
    using Embed = std::function<QJsonObject(const QJsonValue&)>;

    QTemporaryDir m_folder;
    const QJsonValue m_definitions = QJsonDocument::fromJson(levelSchema())["definitions"];
    const QString m_maze = "#####\n#P..#\n#####\n";
    int m_limitsTried = 0;

    static QJsonValue sampleOf(const QJsonValue& schema) {
        if (schema["enum"].isArray())
            return schema["enum"][0];
        if (schema["minimum"].isDouble())
            return schema["minimum"];
        if (schema["items"].isObject())
            return repeated(sampleOf(schema["items"]), schema["minItems"].toInt(1));
        if (schema["type"] == "boolean")
            return true;
        if (schema["type"] != "object")
            return "#abc";
        QJsonObject map;
        for (const auto& key : schema["required"].toArray())
            map.insert(key.toString(), sampleOf(schema["properties"][key.toString()]));
        return map;
    }

    static QJsonArray repeated(const QJsonValue& item, int count) {
        QJsonArray list;
        while (list.size() < count)
            list << item;
        return list;
    }

    QByteArray textOf(const QJsonObject& keys) const {
        QByteArray text = keys.contains("format") ? "" : "format: " + QByteArray::number(levelFormat) + '\n';
        text += "maze: |\n  " + m_maze.trimmed().toUtf8().replace("\n", "\n  ") + '\n';
        for (const QString& key : keys.keys())
            if (key != "maze")
                text += key.toUtf8() + ": " +
                        QJsonDocument(QJsonArray{keys[key]}).toJson(QJsonDocument::Compact).mid(1).chopped(1) + '\n';
        return text;
    }

    bool isTaken(const QJsonObject& keys) const {
        const auto read = LevelText::read(textOf(keys));
        return read && std::ranges::none_of(read->parsed().problems(), [](const Problem& problem) {
                   return problem.code == ProblemCode::OutOfRange || problem.code == ProblemCode::UnknownKey;
               });
    }

    void expect(bool taken, const QJsonObject& keys) { QVERIFY2(isTaken(keys) == taken, textOf(keys).constData()); }

    void checkNumber(const QJsonValue& schema, const Embed& embed, bool dependsOnMaze) {
        const double step = schema["type"] == "integer" ? 1 : schema["multipleOf"].toDouble(0.001);
        expect(true, embed(schema["minimum"]));
        expect(false, embed(schema["minimum"].toDouble() + step / (step < 0.01 ? -1 : 2)));
        if (dependsOnMaze)
            return;
        expect(true, embed(schema["maximum"]));
        expect(false, embed(schema["minimum"].toDouble() - step));
        expect(false, embed(schema["maximum"].toDouble() + step));
        ++m_limitsTried;
    }

    void checkList(const QJsonValue& schema, const Embed& embed, bool dependsOnMaze) {
        const QJsonValue item = sampleOf(schema["items"]);
        if (const int most = schema["maxItems"].toInt(); most > 0) {
            expect(true, embed(repeated(item, most)));
            expect(false, embed(repeated(item, most + 1)));
        }
        const int least = schema["minItems"].toInt();
        expect(true, embed(repeated(item, least)));
        if (least > 0)
            expect(false, embed(repeated(item, least - 1)));
        check(
            schema["items"], [&](const QJsonValue& value) { return embed(repeated(value, std::max(least, 1))); },
            dependsOnMaze);
    }

    void checkMap(const QJsonValue& schema, const Embed& embed) {
        const auto with = [&](const QString& key, const QJsonValue& value) {
            QJsonObject map = sampleOf(schema).toObject();
            map.insert(key, value);
            return embed(map);
        };
        expect(false, with("no_such_key", 1));
        for (const QString& key : schema["properties"].toObject().keys()) {
            QVERIFY2(!schema["properties"][key]["description"].toString().isEmpty(), qPrintable(key));
            if (key == "maze")
                continue;
            expect(!schema["required"].toArray().contains(key), with(key, QJsonValue::Undefined));
            check(
                schema["properties"][key], [&](const QJsonValue& value) { return with(key, value); },
                key == "start" || key == "corner" || key == "no_up" || key == "patrol" || key == "at");
        }
    }

    void check(const QJsonValue& schema, const Embed& embed, bool dependsOnMaze = false) {
        expect(true, embed(sampleOf(schema)));
        for (const auto& choice : schema["enum"].toArray())
            expect(true, embed(choice));
        if (schema["enum"].isArray() || schema["pattern"].isString() || schema["type"] == "boolean")
            expect(false, embed("nonsense"));
        if (schema["minimum"].isDouble())
            checkNumber(schema, embed, dependsOnMaze);
        if (schema["items"].isObject())
            checkList(schema, embed, dependsOnMaze);
        if (schema["properties"].isObject())
            checkMap(schema, embed);
    }

private slots:
    void theCommittedFileIsWhatTheProgramWrites() {
        QFile file(MAZEWRIGHT_SOURCE_DIR "/resources/level.schema.json");
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        QVERIFY2(file.readAll() == levelSchema(), "Run: build/mazewright schema -o resources/level.schema.json");
    }

    void keysAndLimitsAreTheReaders() {
        check(m_definitions["level"], [](const QJsonValue& level) { return level.toObject(); });
        QVERIFY(m_limitsTried > std::ssize(columnFields()));
    }

    void everyOptionAndColumnIsThere() {
        const QJsonValue level = m_definitions["level"]["properties"];
        for (const Field& field : columnFields())
            QVERIFY(level["table"]["items"]["properties"][QString::fromUtf8(field.key)].isObject());
        for (std::size_t index = 0; index < optionFields().size(); ++index) {
            const auto option = static_cast<Option>(index);
            const QString key = QString::fromUtf8(fieldOf(option).key);
            const QJsonObject rules{{key, level["rules"]["properties"][key]["default"]}};
            const auto read = LevelText::read(textOf({{"rules", rules}}));
            QVERIFY(read);
            QCOMPARE(read->parsed().level.rules.overrides.at(option), optionValue({}, option));
        }
    }

    void aCampaignHasTheReadersKeysAndLength() {
        const QJsonValue keys = m_definitions["campaign"]["properties"];
        QVERIFY(!saveFile(m_folder.filePath("a.yaml"), textOf({})));
        const auto isTakenWith = [&](int levels) {
            QJsonObject campaign;
            for (const QString& key : keys.toObject().keys())
                campaign.insert(key, key == "levels" ? repeated("a.yaml", levels) : sampleOf(keys[key]));
            campaign.insert("format", levelFormat);
            campaign.insert("scenery", "reef");
            const QString path = m_folder.filePath("campaign.yaml");
            if (saveFile(path, QJsonDocument(campaign).toJson()))
                return false;
            const auto loaded = loadFile(path);
            return loaded && loaded->warnings.empty();
        };
        const int least = keys["levels"]["minItems"].toInt();
        const int most = keys["levels"]["maxItems"].toInt();
        QVERIFY(isTakenWith(least) && isTakenWith(most));
        QVERIFY(!isTakenWith(least - 1) && !isTakenWith(most + 1));
    }

    void theLineThatNamesTheSchemaSurvivesEditing() {
        const QByteArray line = "# yaml-language-server: $schema=level.schema.json\n";
        const auto text = LevelText::read(line + textOf({}));
        QVERIFY(text);
        Level level = text->parsed().level;
        level.name = "Written above the maze";
        level.maze[Cell{2, 1}] = Tile::Energizer;
        level.rules.preset = Preset::Arcade;
        const auto edited = text->withLevel(level);
        QVERIFY(edited && edited->level() == level);
        QVERIFY2(edited->text().startsWith(line), edited->text().constData());
    }
};

MW_TEST_SUITE(LevelSchemaTest)

} // namespace mw

#include "level_schema_test.moc"
