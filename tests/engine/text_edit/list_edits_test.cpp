#include "engine/level/random.h"
#include "engine/text_edit/level_text.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace mw {

class ListEditsTest : public QObject {
    Q_OBJECT

    const QByteArray m_maze = "maze: |\n  #######\n  #P...H#\n  #######\n";

    /// Every mark of entry 3 is "m3". Values repeat, so that there are twins.
    static QByteArray anyEntry(Random& random, bool isFlow, int id, const QByteArray& value) {
        const auto maybe = [&](const char* text) { return QByteArray(random.below(2) == 0 ? text : ""); };
        QByteArray entry = maybe("  # m@ above\n");
        if (isFlow)
            entry += "  {" + value + "," + maybe(" # m@ inside\n   ") + " mine: m@},";
        else if (random.below(2) == 0)
            entry += "  - {" + value + ", mine: m@}";
        else
            entry += "  - " + value + maybe(" # m@ inside") + maybe("\n    note: |\n      # m@") + "\n    mine: m@";
        entry += maybe("  # m@, beside") + maybe("\n    # m@ under") + maybe("\n") + '\n';
        return entry.replace('@', QByteArray::number(id));
    }

    /// The lines that have a mark, without their indents.
    static QStringList markedLines(const QByteArray& text) {
        QStringList lines = QString(text).split('\n').filter(QRegularExpression(R"(m\d)"));
        for (QString& line : lines)
            line = line.trimmed();
        return lines;
    }

    QByteArray swapped(const QByteArray& list) const {
        const auto text = withGhostsSwapped(*LevelText::read(m_maze + list), 0, 1);
        return text ? text->text().mid(m_maze.size()) : text.error().text().toUtf8();
    }

    QByteArray removed(const QByteArray& list, GhostIndex ghost) const {
        const auto text = withGhostRemoved(*LevelText::read(m_maze + list), ghost);
        return text ? text->text().mid(m_maze.size()) : text.error().text().toUtf8();
    }

private slots:
    void entriesMoveAndGoWhole() {
        for (Seed seed = 0; seed < 160; ++seed) {
            Random random(seed);
            const auto coin = [&] { return random.below(2) == 0; };
            const bool isFlow = coin();
            const bool isTable = seed % 4 == 0;
            QByteArrayList entries;
            for (int id = random.below(5); id >= 0; --id) {
                const QByteArray ghost = coin() ? "personality: hunter" : "personality: flanker";
                entries << anyEntry(random, isFlow, id, isTable ? "round: " + QByteArray::number(id + 1) : ghost);
            }
            QByteArray source = m_maze + (isTable ? "table:" : "ghosts:") + (isFlow ? " [" : "") + " # kept\n" +
                                entries.join() + (isFlow ? "  ]\n" : "");
            if (coin())
                source =
                    "levels:\n- maze: |\n    P.\n  ghosts: [{personality: hunter}]\n- " + source.replace("\n", "\n  ");
            if (coin())
                source = source.trimmed();
            const bool isWindows = coin();
            if (isWindows)
                source.replace("\n", "\r\n");
            auto text = LevelText::readChoosing(source, 1);
            QVERIFY2(text, source.constData());
            while (!entries.isEmpty()) {
                const int one = random.below(int(entries.size()));
                const int other = random.below(int(entries.size()));
                const LevelText before = *text;
                if (!isTable && random.below(3) > 0) {
                    text = withGhostsSwapped(before, one, other);
                    entries.swapItemsAt(one, other);
                } else {
                    text = isTable ? withTableRowsRemoved(before, before.level().table[one].round)
                                   : withGhostRemoved(before, one);
                    entries.removeAt(one);
                }
                QVERIFY2(text, before.text().constData());
                const QByteArray& now = text->text();
                QVERIFY2(markedLines(now) == markedLines(entries.join()), (before.text() + "\nto\n" + now).constData());
                QCOMPARE(isTable ? std::ssize(text->level().table) : std::ssize(text->level().ghosts.value()),
                         entries.size());
                QVERIFY(now.contains("# kept"));
                QCOMPARE(now.count('\r'), isWindows ? now.count('\n') : 0);
                QVERIFY(!text->isCampaign() || text->campaign().levels[0] == before.campaign().levels[0]);
            }
        }
    }

    void aListWithoutCommentsKeepsItsLayout() {
        const QByteArray list = "ghosts: [{personality: hunter, n: 1}, {personality: hunter, n: 2}] # Both\n";
        QCOMPARE(swapped(list), "ghosts: [{personality: hunter, n: 2}, {personality: hunter, n: 1}] # Both\n");
        QCOMPARE(removed(list, 0), "ghosts: [{personality: hunter, n: 2}] # Both\n");
        QCOMPARE(removed(list, 1), "ghosts: [{personality: hunter, n: 1}] # Both\n");
        QCOMPARE(removed("ghosts: [personality: hunter]\n", 0), "ghosts: []\n");
    }

    void commentsInBracketsGetLinesOfTheirOwn() {
        QCOMPARE(swapped("ghosts: [{personality: hunter}, # A\n         {personality: flanker}] # B\n"),
                 "ghosts: [\n         {personality: flanker}, # B\n         {personality: hunter}, # A\n         ]\n");
    }

    void aCommentThatStandsApartStays() {
        const QByteArray list = "ghosts:\n# All\n\n  # A\n- personality: hunter\n- personality: flanker\n# Next\n";
        QCOMPARE(swapped(list), "ghosts:\n# All\n\n- personality: flanker\n# A\n- personality: hunter\n# Next\n");
        QCOMPARE(removed(list, 0), "ghosts:\n# All\n\n- personality: flanker\n# Next\n");
    }

    void defaultGhostsAreWrittenOut() {
        const LevelText text = *LevelText::read(m_maze);
        Level level = text.level();
        const std::vector<GhostSpec> usual = ownGhosts(level);
        QVERIFY(withGhostsSwapped(text, 0, 1)->level().ghosts->at(0) == usual.at(1));
        QCOMPARE(withGhostRemoved(text, 0)->level().ghosts->size(), usual.size() - 1);
        QVERIFY(!withGhostRemoved(text, usual.size()) && !withGhostsSwapped(text, 0, usual.size()));
    }
};

MW_TEST_SUITE(ListEditsTest)

} // namespace mw

#include "list_edits_test.moc"
