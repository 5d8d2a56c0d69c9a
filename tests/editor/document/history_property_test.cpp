#include "editor/document/document_file.h"
#include "editor/document/ghost_edits.h"
#include "editor/document/tile_edits.h"
#include "editor/source/source_edit.h"
#include "engine/formats/level_writer.h"
#include "engine/level/generator/generator.h"
#include "engine/level/random.h"
#include "engine/level/table.h"
#include "tests/support/suite.h"

namespace mw {

class HistoryPropertyTest : public QObject {
    Q_OBJECT

    static QString anyWords(Random& random) {
        const QStringList words{"", "#", "o", "\n", ": [", "迷路", "# note\n", "true", "'", "😀"};
        return words[random.below(static_cast<int>(words.size()))];
    }

    static void resizeAtRandom(Level& level, Random& random) {
        std::vector<std::string> rows = mazeRows(level.maze);
        const std::size_t width = 5 + random.below(25);
        rows.resize(5 + random.below(25));
        for (std::string& row : rows)
            row.resize(width, '#');
        level.maze = *mazeFromRows(rows);
    }

    static Level editedAtRandom(Level level, Random& random) {
        const Cell cell{random.below(level.maze.width()), random.below(level.maze.height())};
        switch (random.below(8)) {
        case 0:
            moveMark(level, Tile::Start, Spot::at(cell));
            break;
        case 1:
            addGhost(level, Personality::Flanker, Spot::at(cell));
            break;
        case 2:
            setCell(level.table, TableRound(1 + random.below(4)), Column::GhostSpeed, {1 + random.below(250)});
            break;
        case 3:
            removeRound(level.table, TableRound(1 + random.below(4)));
            break;
        case 4:
            level.name = anyWords(random).toStdString();
            break;
        case 5:
            resizeAtRandom(level, random);
            break;
        default:
            paintTile(level, cell, static_cast<Tile>(random.below(9)));
        }
        return level;
    }

    static void typeAtRandom(Document& document, Random& random) {
        QString shown = shownText(document.text());
        const int place = random.below(static_cast<int>(shown.size()));
        const int removed = random.below(3);
        document.type(withShownText(document.text(), shown.replace(place, removed, anyWords(random))));
    }

    static void actAtRandom(Document& document, Random& random) {
        const int act = random.below(10);
        if (act < 2)
            typeAtRandom(document, random);
        else if (act == 2 || document.parseError())
            document.undo();
        else if (act == 3)
            document.redo();
        else if (act == 4)
            document.draft(editedAtRandom(document.level(), random), "Stroke");
        else
            document.edit(editedAtRandom(document.level(), random), "Edit");
    }

private slots:
    void anyRunOfEditsUndoneGivesTheOriginalBytes_data() {
        const QByteArray plain = "# Café\n" + writeLevel(starterLevel(19, 21)) + "mood: calm  # kept\n";
        QTest::addColumn<QByteArray>("original");
        QTest::newRow("LF") << plain;
        QTest::newRow("BOM and CRLF") << QByteArray("\xEF\xBB\xBF" + QByteArray(plain).replace("\n", "\r\n"));
        QTest::newRow("no final newline") << plain.chopped(1);
    }

    void anyRunOfEditsUndoneGivesTheOriginalBytes() {
        QFETCH(QByteArray, original);
        for (Seed seed = 0; seed < 25; ++seed) {
            Random random(seed);
            Document document;
            DocumentFile file(document);
            file.startNew(original);
            for (int step = 0; step < 60; ++step)
                actAtRandom(document, random);
            document.commitDraft();
            const QByteArray edited = document.text();
            const int steps = document.history().index();
            QVERIFY(steps > 0);

            while (document.history().canUndo())
                document.undo();
            QCOMPARE(document.text(), original);
            QVERIFY(document.level() == LevelText::read(original)->level());
            QVERIFY(!file.isModified());
            while (document.history().index() < steps)
                document.redo();
            QCOMPARE(document.text(), edited);
        }
    }
};

MW_TEST_SUITE(HistoryPropertyTest)

} // namespace mw

#include "history_property_test.moc"
