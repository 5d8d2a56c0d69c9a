#include "engine/level/placement.h"
#include "engine/level/random.h"
#include "engine/text_edit/level_text.h"
#include "tests/engine/import/import_rig.h"
#include "tests/support/suite.h"

namespace mw {

class ImportFinishTest : public QObject {
    Q_OBJECT

private slots:
    void guessesAndSaysSo_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("maze");
        QTest::addColumn<int>("ghosts");
        QTest::addColumn<QString>("note");
        QTest::newRow("floor behind a door")
            << "#######|#..P..#|###-###|#  .  #|#######"
            << "#######|#..P..#|###-###|#HHHHH#|#######" << 4 << "dropped from the house: 1";
        QTest::newRow("a pen") << "########|#..P...#|###  ###|#G    G#|########"
                               << "########|#..P...#|###--###|#HHHHHH#|########" << 2 << "their house: 6";
        QTest::newRow("a pen on its side, down a corridor")
            << "#######|####G##|#P.   #|#### ##|#######" << "#######|####H##|#P.-HH#|####H##|#######" << 1
            << "its door: 1";
        QTest::newRow("a pen with dots") << "#####|#.P.#|## ##|#G. #|#####"
                                         << "#####|#.P.#|## ##|# . #|#####" << 1 << "";
        QTest::newRow("a pen with two openings") << "#####|#.P.#|# # #|# G #|#####"
                                                 << "#####|#.P.#|# # #|#   #|#####" << 1 << "";
        QTest::newRow("a dead end") << "########|#P.   G#|########" << "########|#P.    #|########" << 1 << "";
        QTest::newRow("a crowded house") << "#######|#..P..#|###-###|#GGGGG#|#######"
                                         << "#######|#..P..#|###-###|#HHHHH#|#######" << 4 << "5 ghost marks";
        QTest::newRow("a door to no house")
            << "#####|#P-G#|#...#|#####" << "#####|#P= #|#...#|#####" << 1 << "became gates: 1";
        QTest::newRow("sealed floor") << "########|#PG.# .#|########" << "########|#P .#~~#|########" << 1
                                      << "player's reach: 1";
        QTest::newRow("a sealed ghost") << "#######|#P.#G #|#######" << "#######|#P.#  #|#######" << 1 << "never reach";
        QTest::newRow("no player") << "#######|#. . .#|#.#-#.#|#.#H#.#|#.###.#|#.. ..#|#######"
                                   << "#######|#. . .#|#.#-#.#|#.#H#.#|#.###.#|#..P..#|#######" << 4 << "(3, 5)";
        QTest::newRow("no player and no empty floor")
            << "#######|#G....#|#######" << "#######|# .P..#|#######" << 1 << "under the player's start: 1";
        QTest::newRow("two players") << "######|#P.PG#|######" << "######|#P.  #|######" << 1 << "the first: 1";
        QTest::newRow("a tunnel to a wall") << "#####|TP.G#|#####" << "#####|_P. #|#####" << 1 << "face a wall";
        QTest::newRow("too many ghosts") << "P." + QString(18, 'G') << "P." + QString(17, ' ') + '_' << 16 << "16: 2";
    }

    void guessesAndSaysSo() {
        QFETCH(QString, source);
        QFETCH(QString, maze);
        QFETCH(int, ghosts);
        QFETCH(QString, note);
        const auto imported = importMaze(source.replace('|', '\n').toUtf8());
        QCOMPARE(test::importedRows(imported).trimmed().replace('\n', '|'), maze);
        QCOMPARE(int(ghostSpecs(imported->level).size()), ghosts);
        const QString notes = imported->notes.join('\n');
        QVERIFY2(note.isEmpty() ? notes.isEmpty() : notes.contains(note), qPrintable(notes));
    }

    void anyGridWithADotByThePlayerBecomesALevel() {
        Random random(6);
        for (int trial = 0; trial < 1500; ++trial) {
            const QByteArray symbols = trial % 2 == 0 ? "#########____.GG" : "######___..oGG-HTF~";
            const int width = 2 + random.below(8);
            QByteArray text = "P.";
            for (int tile = 2, tiles = width * (1 + random.below(8)); tile < tiles; ++tile)
                text.append(tile % width == 0 ? "\n" : "").append(symbols[random.below(int(symbols.size()))]);
            const auto imported = importMaze(text);
            QVERIFY2(imported, qPrintable(test::importedRows(imported) + '\n' + text));
            QVERIFY2(LevelText::of(imported->level)->level() == imported->level, text.constData());
        }
    }
};

MW_TEST_SUITE(ImportFinishTest)

} // namespace mw

#include "finish_test.moc"
